package kingmaker.arena.match.referee;

/** A game was dropped because it was cancelled. No bot loses for that. */
public final class GameAbandonedException extends RuntimeException {
  private GameAbandonedException() {
    super("the run was called off", null, false, false);
  }

  static GameAbandonedException cancelled() {
    return new GameAbandonedException();
  }
}
