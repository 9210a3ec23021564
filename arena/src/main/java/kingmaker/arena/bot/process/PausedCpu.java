package kingmaker.arena.bot.process;

import java.util.concurrent.TimeUnit;

/**
 * Counts the CPU time that a bot uses while it is paused. A stop signal takes effect only when a
 * thread returns from its system call, and some calls take seconds. This is CPU time and not
 * elapsed time, so a busy machine does not add to it.
 */
final class PausedCpu {
  /** The most in one pause. An ordinary bot needs microseconds, and freeing 1 GB about 100 ms. */
  private static final long LIMIT_MS = 400;

  static final String BREACH =
      "it kept running while it was paused for another bot's turn, and used over "
          + LIMIT_MS
          + " ms of CPU time. A thread cannot be paused inside a long system call: finish such work"
          + " before answering.";

  private static final long SLOW_TO_STOP = TimeUnit.MILLISECONDS.toNanos(2);

  private static final long AT_REST_AFTER = TimeUnit.MILLISECONDS.toNanos(50);

  private final ProcessTree tree;
  private boolean paused;
  private long pausedAt;
  private long atPause;
  private long counted;
  private volatile boolean slowToStop;
  private volatile boolean overLimit;

  PausedCpu(ProcessTree tree) {
    this.tree = tree;
  }

  synchronized void pauseBegan() {
    atPause = tree.cpuNanos();
    pausedAt = System.nanoTime();
    counted = 0;
    paused = true;
  }

  synchronized void pauseEnded() {
    paused = false;
  }

  /** Returns the nanoseconds used in this pause since the last call. */
  synchronized long take() {
    if (!paused) {
      return 0;
    }
    long before = counted;
    counted = tree.cpuNanos() - atPause;
    if (counted >= SLOW_TO_STOP) {
      slowToStop = true;
    }
    if (counted > TimeUnit.MILLISECONDS.toNanos(LIMIT_MS)) {
      overLimit = true;
    }
    return counted - before;
  }

  /** Returns whether the bot has been paused for a while, and has hardly run in that time. */
  synchronized boolean isAtRest() {
    return paused && counted < SLOW_TO_STOP && System.nanoTime() - pausedAt > AT_REST_AFTER;
  }

  /** Returns whether any pause so far went over the limit. */
  boolean wentOverLimit() {
    return overLimit;
  }

  /** Returns whether the bot has ever run on for long enough to disturb another. */
  boolean isSlowToStop() {
    return slowToStop;
  }
}
