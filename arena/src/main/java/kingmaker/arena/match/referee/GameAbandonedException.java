package kingmaker.arena.match.referee;

/** A game was dropped because it was cancelled or the machine stalled. No bot loses for that. */
public final class GameAbandonedException extends RuntimeException {
  private final boolean stalled;

  private GameAbandonedException(String message, boolean stalled) {
    super(message, null, false, false);
    this.stalled = stalled;
  }

  static GameAbandonedException stall() {
    return new GameAbandonedException("the machine stalled", true);
  }

  static GameAbandonedException cancelled() {
    return new GameAbandonedException("the run was called off", false);
  }

  boolean stalled() {
    return stalled;
  }
}
