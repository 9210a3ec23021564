package kingmaker.arena.store;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.text.UserLog;

/**
 * Retries while the database server is unreachable, and tells the user when the outage begins and
 * ends.
 */
public final class DatabaseRetry {
  private static final long RETRY_MS = 250;

  private final UserLog log;
  private final CancellationToken cancellation;
  private final AtomicBoolean unreachable = new AtomicBoolean();

  public DatabaseRetry(UserLog log, CancellationToken cancellation) {
    this.log = log;
    this.cancellation = cancellation;
  }

  /**
   * Repeats work until the server has answered. {@code work} must be idempotent: it is run again
   * after a lost connection.
   *
   * @throws UnreachableException if the token is cancelled first
   */
  public <T> T get(Supplier<T> work) {
    while (true) {
      try {
        T result = work.get();
        if (unreachable.compareAndSet(true, false)) {
          log.notice("The database is back.");
        }
        return result;
      } catch (UnreachableException e) {
        if (!cancellation.isCancelled() && unreachable.compareAndSet(false, true)) {
          log.warning(e.getMessage() + ". Waiting for it.");
        }
        if (Threads.await(cancellation::isCancelled, RETRY_MS)) {
          throw e;
        }
      }
    }
  }

  public void run(Runnable work) {
    get(
        () -> {
          work.run();
          return true;
        });
  }
}
