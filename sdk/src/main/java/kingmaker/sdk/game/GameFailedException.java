package kingmaker.sdk.game;

/**
 * The game's own code failed: it crashed, hung or gave an answer that makes no sense. The arena
 * drops the unfinished game and stops with this message, so no bot loses for it.
 *
 * <p>A move or position that the rules refuse is a {@link RulesException} instead.
 */
public final class GameFailedException extends RuntimeException {
  /** Creates the exception. The message names the game, and may hold a traceback. */
  public GameFailedException(String message) {
    super(message);
  }

  /** Creates the exception with its cause. */
  public GameFailedException(String message, Throwable cause) {
    super(message, cause);
  }
}
