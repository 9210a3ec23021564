package kingmaker.arena.store;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.Threads;

/** Waits out the absence of the database's server, and says when it begins and ends. */
public final class DatabaseRetry {
  private static final long RETRY_MS = 250;

  private final Consumer<String> warnings;
  private final Consumer<String> notices;
  private final BooleanSupplier calledOff;
  private final AtomicBoolean away = new AtomicBoolean();

  public DatabaseRetry(
      Consumer<String> warnings, Consumer<String> notices, BooleanSupplier calledOff) {
    this.warnings = warnings;
    this.notices = notices;
    this.calledOff = calledOff;
  }

  /**
   * Repeats work until the server has answered. The work must bear having been done already.
   *
   * @throws UnreachableException if it is called off first
   */
  public <T> T get(Supplier<T> work) {
    while (true) {
      try {
        T result = work.get();
        if (away.compareAndSet(true, false)) {
          notices.accept("The database is back.");
        }
        return result;
      } catch (UnreachableException e) {
        if (!calledOff.getAsBoolean() && away.compareAndSet(false, true)) {
          warnings.accept(e.getMessage() + ". Waiting for it.");
        }
        if (Threads.await(calledOff, RETRY_MS)) {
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
