package kingmaker.arena.server.web;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;

/**
 * Lets the readers of standings through a few at a time, in order. Fifty at once would share a core
 * unevenly, and leave Java's compiler too little of it to make them fast.
 */
final class ConcurrencyLimiter {
  private static final Pattern CROWDED =
      Pattern.compile(".*/\\{competition}(/leaderboard|/final|/projector|/live/.*)?");
  private static final int AT_ONCE = 2;

  /** A reader waits no longer than this for those ahead, who may be on slow connections. */
  private static final long PATIENCE_MS = 250;

  private final Semaphore turns = new Semaphore(AT_ONCE, true);

  void pass(Route route, Runnable answer) {
    boolean admitted = CROWDED.matcher(route.path()).matches() && awaitTurn();
    try {
      answer.run();
    } finally {
      if (admitted) {
        turns.release();
      }
    }
  }

  private boolean awaitTurn() {
    try {
      return turns.tryAcquire(PATIENCE_MS, TimeUnit.MILLISECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return false;
    }
  }
}
