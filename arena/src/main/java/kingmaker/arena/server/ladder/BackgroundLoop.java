package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.util.text.UserLog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A thread that repeats one step until it is closed. A step that fails is reported, and retried.
 */
final class BackgroundLoop {
  private static final Logger LOG = LoggerFactory.getLogger(BackgroundLoop.class);

  private final String name;
  private final Duration idle;
  private final BooleanSupplier step;
  private final UserLog log;
  private final Thread thread;
  private volatile boolean closed;
  private volatile boolean woken;
  private int rest;

  /** {@code step} returns whether it found work. If not, it is next tried after {@code idle}. */
  BackgroundLoop(String name, Duration idle, BooleanSupplier step, UserLog log) {
    this.log = log;
    this.name = name;
    this.idle = idle;
    this.step = step;
    thread = new Thread(this::work, name);
    thread.setDaemon(true);
  }

  /** Has it rest, after each step, this many times as long as the step took. */
  BackgroundLoop restingAfterWork(int times) {
    rest = times;
    return this;
  }

  void start() {
    thread.start();
  }

  void wake() {
    woken = true;
    LockSupport.unpark(thread);
  }

  /** Begins no further step. */
  void stop() {
    closed = true;
    wake();
  }

  void join() {
    Threads.join(thread);
  }

  private void work() {
    String lastFailure = "";
    while (!closed) {
      woken = false;
      boolean busy = false;
      long start = System.nanoTime();
      try {
        busy = !closed && step.getAsBoolean();
      } catch (CancellationException stopping) {
        LOG.debug("{} was stopped", name, stopping);
      } catch (RuntimeException | OutOfMemoryError | StackOverflowError e) {
        if (!closed && !e.toString().equals(lastFailure)) {
          lastFailure = e.toString();
          log.warning("the " + name + " thread failed, and will try again: " + e);
        }
        LOG.debug("The failure of {}", name, e);
      }
      pause(rest * (System.nanoTime() - start), () -> closed);
      pause(busy ? 0 : idle.toNanos(), () -> closed || woken);
    }
  }

  private static void pause(long nanos, BooleanSupplier over) {
    long end = System.nanoTime() + nanos;
    for (long left = nanos; left > 0 && !over.getAsBoolean(); left = end - System.nanoTime()) {
      LockSupport.parkNanos(left);
    }
  }
}
