package kingmaker.arena.match.referee;

import kingmaker.sdk.game.GameFailedException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Blames a game's own code for what it throws, so that it is not taken for the arena's fault. */
public final class GameFailures {
  private GameFailures() {}

  /** Returns the exception to throw. Its message has the game's stack trace. */
  public static GameFailedException of(String game, RuntimeException thrown) {
    return thrown instanceof GameFailedException known
        ? known
        : new GameFailedException(
            "the game " + game + " failed: " + ExceptionUtils.getStackTrace(thrown), thrown);
  }
}
