package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * While one of these is open, Ctrl-C or a termination signal cancels the work, and the command ends
 * cleanly with its own message and status.
 */
final class InterruptHandler implements AutoCloseable {
  private static final long SHUTDOWN_WAIT_MS = 10_000;

  /** Renaming thousands of files into place can be slow, and must not be cut short. */
  private static final long PUBLISHING_WAIT_MS = 120_000;

  private static final int UNKNOWN = -1;
  private static final AtomicInteger STATUS = new AtomicInteger(UNKNOWN);

  private final Thread hook;

  private InterruptHandler(Runnable cancel, long waitMs) {
    hook =
        new Thread(
            () -> {
              cancel.run();
              boolean ended = Threads.await(() -> STATUS.get() != UNKNOWN, waitMs);
              Runtime.getRuntime().halt(ended ? STATUS.get() : Subcommand.FAILED);
            },
            "interrupt");
    Runtime.getRuntime().addShutdownHook(hook);
  }

  static InterruptHandler cancelling(Runnable cancel) {
    return new InterruptHandler(cancel, SHUTDOWN_WAIT_MS);
  }

  /**
   * Runs work that replaces an output. It must heed the token while it writes a draft, and ignore
   * it once it has begun to publish.
   */
  static <T> T whileWriting(Path output, Function<CancellationToken, T> work) {
    CancellationToken cancellation = new CancellationToken();
    InterruptHandler interrupts = new InterruptHandler(cancellation::cancel, PUBLISHING_WAIT_MS);
    try (interrupts) {
      return work.apply(cancellation);
    } catch (RuntimeException e) {
      if (ExceptionUtils.getRootCause(e) instanceof CancellationException) {
        throw new FailedException("interrupted: " + output + " was left as it was", e);
      }
      throw e;
    }
  }

  /** Exits with this status, even if a signal has already started the JVM's shutdown. */
  static void exit(int status) {
    STATUS.set(status);
    System.exit(status);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException shuttingDown) {
      // The hook is running, and waits for the exit status.
    }
  }
}
