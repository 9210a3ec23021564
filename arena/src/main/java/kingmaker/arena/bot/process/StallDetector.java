package kingmaker.arena.bot.process;

import java.lang.ref.WeakReference;

/**
 * The watchdog's last tick, and what it shows of the arena's own pauses. A long gap between ticks
 * is time in which the arena, or the whole machine, did not run. A short one counts only if the
 * collector caused it, since the watchdog may just have waited for a core. Times are {@code
 * nanoTime}s.
 *
 * @param last when the watchdog last ran
 * @param stalled the length of all long gaps up to then
 * @param collection the length of the short gap that ended at {@code last}, if it was a collection
 * @param canary cleared by the next collection
 */
record StallDetector(long last, long stalled, long collection, WeakReference<Object> canary) {
  static final long TICK = 1_000_000;

  private static final long LONG_GAP = 10 * TICK;

  static StallDetector first(long now) {
    return new StallDetector(now, 0, 0, new WeakReference<>(new Object()));
  }

  StallDetector next(long now) {
    return new StallDetector(
        now, stalledBy(now), collectingBy(now), new WeakReference<>(new Object()));
  }

  /** Returns the length of all long gaps, with one that may be going on now. */
  long stalledBy(long now) {
    return now - last > LONG_GAP ? stalled + now - last - TICK : stalled;
  }

  /**
   * Returns how much of a wait that ends now was the arena's: every long gap, and a collection at
   * the very end, during which the answer may have lain unread.
   */
  long pausedSince(long stalledAtStart, long now) {
    long justEnded = now - last < TICK ? collection : 0;
    return stalledBy(now) - stalledAtStart + Math.max(justEnded, collectingBy(now));
  }

  private long collectingBy(long now) {
    return now - last <= LONG_GAP && canary.refersTo(null) ? Math.max(0, now - last) : 0;
  }
}
