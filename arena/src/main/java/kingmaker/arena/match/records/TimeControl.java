package kingmaker.arena.match.records;

/**
 * A game's clock: either a fixed time for each move, or a bank with an increment.
 *
 * @param moveMs the time for each move, or 0 with a bank
 * @param bankMs what each seat's bank holds at the start, or 0 with a time for each move
 * @param incrementMs what is added to the bank after each move
 * @param graceMs how late an answer may be
 */
public record TimeControl(long moveMs, long bankMs, long incrementMs, long graceMs) {
  public static final long DEFAULT_MOVE_MS = 1000;
  public static final long DEFAULT_GRACE_MS = 20;

  public TimeControl {
    if ((moveMs > 0) == (bankMs > 0)) {
      throw new IllegalArgumentException("a clock has either a time for each move or a bank");
    }
  }

  public static TimeControl perMove(long moveMs) {
    return new TimeControl(moveMs, 0, 0, DEFAULT_GRACE_MS);
  }

  public boolean hasBank() {
    return bankMs > 0;
  }

  /** Returns the microseconds that a seat has for its first move. */
  public long firstMicros() {
    return (hasBank() ? bankMs : moveMs) * 1000;
  }

  /**
   * Returns the microseconds for a seat's next move, given the time that it had and used for its
   * last.
   */
  public long nextMicros(long had, long used) {
    return hasBank() ? Math.max(0, had - used) + incrementMs * 1000 : had;
  }

  /** Returns the most milliseconds that this many plies can take, without the grace. */
  public double mostMillis(double plies, int players) {
    return hasBank() ? (double) players * bankMs + plies * incrementMs : plies * moveMs;
  }

  @Override
  public String toString() {
    return hasBank()
        ? "a bank of " + bankMs + " ms plus " + incrementMs + " ms a move"
        : moveMs + " ms a move";
  }
}
