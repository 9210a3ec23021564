package kingmaker.arena.server.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Serves requests for standings a few at a time, in order of arrival. Fifty at once would share a
 * core unevenly, and leave the JIT compiler too little CPU time to optimise them.
 */
final class ConcurrencyLimiter {
  private static final Pattern LIMITED_PATHS =
      Pattern.compile(".*/\\{competition}(/leaderboard|/final|/projector|/live/.*)?");
  private static final int AT_ONCE = 2;

  /** After this wait a request runs anyway, as earlier ones may be on slow connections. */
  private static final long MAX_WAIT_MS = 250;

  private final Semaphore permits = new Semaphore(AT_ONCE, true);

  void pass(Route route, Runnable handler) {
    boolean acquired = LIMITED_PATHS.matcher(route.path()).matches() && tryAcquire();
    try {
      handler.run();
    } finally {
      if (acquired) {
        permits.release();
      }
    }
  }

  private boolean tryAcquire() {
    try {
      return permits.tryAcquire(MAX_WAIT_MS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
