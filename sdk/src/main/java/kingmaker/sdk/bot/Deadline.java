package kingmaker.sdk.bot;

import kingmaker.sdk.protocol.ArenaMessage;

/**
 * The moment to stop thinking, counted from when the turn arrived.
 *
 * <p>A margin of 5 ms and a tenth of the clock, 100 ms at most, is reserved for sending the answer
 * and for garbage collection. With a time per move, the rest is the budget. With a bank, the budget
 * is the increment plus a thirtieth of the rest (more when the move limit is near), and at most
 * half of the rest.
 */
public final class Deadline {
  private static final double NANOS_PER_MILLI = 1e6;
  private static final int MOVES_PLANNED = 30;

  private final long startNanos;
  private final double budgetMillis;

  private Deadline(long startNanos, double budgetMillis) {
    this.startNanos = startNanos;
    this.budgetMillis = budgetMillis;
  }

  /** Returns a deadline from now, for work that has no turn, such as warming up. */
  public static Deadline inMillis(double millis) {
    return new Deadline(System.nanoTime(), millis);
  }

  static Deadline forMove(ArenaMessage.MoveRequest request, int ownMovesLeft, long received) {
    double clock = (double) request.timeMs();
    double usable = Math.max(0, clock - Math.min(100, 5 + clock / 10));
    if (request.incrementMs().isEmpty()) {
      return new Deadline(received, usable);
    }
    double share = usable / Math.max(1, Math.min(MOVES_PLANNED, ownMovesLeft));
    return new Deadline(received, Math.min(usable / 2, share + request.incrementMs().getAsLong()));
  }

  /** Returns whether it is time to answer. A call is cheap: ask at least every millisecond. */
  public boolean passed() {
    return remainingMillis() <= 0;
  }

  /** Returns the milliseconds left, which are negative once the deadline has passed. */
  public double remainingMillis() {
    return budgetMillis - (System.nanoTime() - startNanos) / NANOS_PER_MILLI;
  }

  /** Returns the milliseconds from the start to the deadline. */
  public double budgetMillis() {
    return budgetMillis;
  }

  /**
   * Returns the deadline with the same start and a share of the budget.
   *
   * @throws IllegalArgumentException unless the share is from 0 to 1
   */
  public Deadline share(double share) {
    if (!(share >= 0 && share <= 1)) {
      throw new IllegalArgumentException("a share of the time is from 0 to 1, not " + share);
    }
    return new Deadline(startNanos, budgetMillis * share);
  }
}
