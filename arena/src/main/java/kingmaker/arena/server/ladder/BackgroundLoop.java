package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadFactory;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.Failures;
import kingmaker.arena.util.text.UserLog;
import org.apache.commons.lang3.concurrent.BasicThreadFactory;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Repeats one step on a thread of its own, because a step may pin its thread to a core. A step that
 * fails is reported, and retried.
 */
final class BackgroundLoop {
  private static final Logger LOG = LoggerFactory.getLogger(BackgroundLoop.class);

  private final String name;
  private final BooleanSupplier step;
  private final UserLog log;
  private final ScheduledExecutorService executor;
  private final CancellationToken stopped = new CancellationToken();
  private final AtomicBoolean wakePending = new AtomicBoolean();
  private int restFactor;
  private String lastFailure = "";

  /** {@code step} returns whether it found work. If it did, it is run again at once. */
  BackgroundLoop(String name, BooleanSupplier step, UserLog log) {
    this.name = name;
    this.step = step;
    this.log = log;
    ThreadFactory daemon = BasicThreadFactory.builder().namingPattern(name).daemon(true).build();
    executor = new ScheduledThreadPoolExecutor(1, daemon, new ThreadPoolExecutor.DiscardPolicy());
  }

  /** Makes it pause after each step, this many times as long as the step took. */
  BackgroundLoop restingAfterWork(int factor) {
    restFactor = factor;
    return this;
  }

  /** Looks for work now, and again whenever it has been idle for this long. */
  @SuppressWarnings("FutureReturnValueIgnored") // The task reports its own failures.
  void start(Duration idle) {
    executor.scheduleWithFixedDelay(this::drain, 0, idle.toNanos(), TimeUnit.NANOSECONDS);
  }

  void wake() {
    if (!wakePending.getAndSet(true)) {
      executor.execute(
          () -> {
            wakePending.set(false);
            drain();
          });
    }
  }

  /** Begins no further step. */
  void stop() {
    stopped.cancel();
    executor.shutdown();
  }

  /** Waits for the last step to end. Call {@link #stop} first. */
  void join() {
    Threads.await(executor::isTerminated, Long.MAX_VALUE);
  }

  private void drain() {
    try {
      for (boolean busy = true; busy && !stopped.isCancelled(); ) {
        long start = System.nanoTime();
        busy = tryStep();
        stopped.await(TimeUnit.NANOSECONDS.toMillis(restFactor * (System.nanoTime() - start)));
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean tryStep() {
    try {
      return step.getAsBoolean();
    } catch (CancellationException stopping) {
      LOG.debug("{} was stopped", name, stopping);
    } catch (RuntimeException | Error e) {
      if (!stopped.isCancelled() && !e.toString().equals(lastFailure)) {
        lastFailure = e.toString();
        log.warning("the " + name + " thread failed, and will try again: " + Failures.describe(e));
      }
      LOG.debug("The failure of {}", name, e);
    }
    return false;
  }
}
