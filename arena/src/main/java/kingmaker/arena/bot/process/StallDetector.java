package kingmaker.arena.bot.process;

import java.lang.ref.WeakReference;

/**
 * Detects pauses of the arena itself from the gaps between the watchdog's ticks. A long gap is time
 * in which the arena, or the whole machine, did not run. A short gap counts only if garbage
 * collection caused it, since the watchdog may just have waited for a core. Times are from {@code
 * nanoTime}.
 *
 * @param longestTick the longest gap that is still short, which depends on the system's timer
 * @param last when the watchdog last ran
 * @param stalled the total length of all long gaps up to then
 * @param collection the length of the short gap that ended at {@code last}, if garbage collection
 *     caused it
 * @param canary a reference that the next garbage collection clears
 */
record StallDetector(
    long longestTick, long last, long stalled, long collection, WeakReference<Object> canary) {
  static final long TICK = 1_000_000;

  static StallDetector first(long now, long longestTick) {
    return new StallDetector(longestTick, now, 0, 0, new WeakReference<>(new Object()));
  }

  StallDetector next(long now) {
    return new StallDetector(
        longestTick, now, stalledBy(now), collectingBy(now), new WeakReference<>(new Object()));
  }

  /** Returns the total length of all long gaps, including one that is in progress. */
  long stalledBy(long now) {
    return now - last > longestTick ? stalled + now - last - TICK : stalled;
  }

  /**
   * Returns how much of a wait that ends now must not be charged to the bot: every long gap, and a
   * garbage collection at the very end, during which the answer may have been waiting unread.
   */
  long pausedSince(long stalledAtStart, long now) {
    long justEnded = now - last < TICK ? collection : 0;
    return stalledBy(now) - stalledAtStart + Math.max(justEnded, collectingBy(now));
  }

  private long collectingBy(long now) {
    return now - last <= longestTick && canary.refersTo(null) ? Math.max(0, now - last) : 0;
  }
}
