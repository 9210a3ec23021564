package kingmaker.arena.match.referee;

/** A game was dropped for a reason of the arena's own, which is never a bot's loss. */
public final class Abandoned extends RuntimeException {
  private final boolean stalled;

  private Abandoned(String message, boolean stalled) {
    super(message, null, false, false);
    this.stalled = stalled;
  }

  static Abandoned stall() {
    return new Abandoned("the machine stalled", true);
  }

  static Abandoned calledOff() {
    return new Abandoned("the run was called off", false);
  }

  boolean stalled() {
    return stalled;
  }
}
