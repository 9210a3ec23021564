package kingmaker.arena.bot.process;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * Helpers to start threads and to wait. These threads must never be interrupted, since that would
 * close their pipes.
 */
public final class Threads {
  private Threads() {}

  public static Thread daemon(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }

  /** Polls until the condition holds or the time is up, and returns whether it held. */
  public static boolean await(BooleanSupplier condition, long millis) {
    long start = System.nanoTime();
    for (long nap = 50_000; !condition.getAsBoolean(); nap = Math.min(nap * 2, 5_000_000)) {
      if (System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(millis)) {
        return false;
      }
      LockSupport.parkNanos(nap);
    }
    return true;
  }

  public static void join(Thread thread) {
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException("interrupted while waiting for " + thread.getName(), e);
    }
  }
}
