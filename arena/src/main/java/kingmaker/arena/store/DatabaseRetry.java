package kingmaker.arena.store;

import dev.failsafe.Failsafe;
import dev.failsafe.FailsafeExecutor;
import dev.failsafe.RetryPolicy;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.text.UserLog;

/** Retries work while the database server is unreachable, and reports each outage once. */
public final class DatabaseRetry {
  private static final Duration DELAY = Duration.ofMillis(250);

  private final AtomicBoolean unreachable = new AtomicBoolean();
  private final FailsafeExecutor<Object> failsafe;

  public DatabaseRetry(UserLog log, CancellationToken cancellation) {
    RetryPolicy<Object> policy =
        RetryPolicy.builder()
            .handleIf(
                (result, e) -> e instanceof UnreachableException && !cancellation.isCancelled())
            .withDelay(DELAY)
            .withMaxRetries(-1)
            .onRetryScheduled(
                event -> {
                  if (unreachable.compareAndSet(false, true)) {
                    log.warning(event.getLastException().getMessage() + ". Waiting for it.");
                  }
                })
            .onSuccess(
                event -> {
                  // The policy counts an exception that it does not retry as a success too.
                  if (event.getException() == null && unreachable.compareAndSet(true, false)) {
                    log.notice("The database is back.");
                  }
                })
            .build();
    failsafe = Failsafe.with(policy);
  }

  /**
   * Runs work until the server answers. {@code work} must be idempotent: it is run again after a
   * lost connection.
   *
   * @throws UnreachableException if the token is cancelled first
   */
  public <T> T get(Supplier<T> work) {
    return failsafe.get(() -> work.get());
  }

  public void run(Runnable work) {
    failsafe.run(() -> work.run());
  }
}
