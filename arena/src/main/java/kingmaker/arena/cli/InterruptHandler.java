package kingmaker.arena.cli;

import java.util.concurrent.atomic.AtomicInteger;
import kingmaker.arena.bot.process.Threads;

/**
 * While one of these is open, Ctrl-C or a termination signal cancels the work, and the command ends
 * cleanly with its own message and status.
 */
final class InterruptHandler implements AutoCloseable {
  private static final long SHUTDOWN_WAIT_MS = 10_000;
  private static final int UNKNOWN = -1;
  private static final AtomicInteger STATUS = new AtomicInteger(UNKNOWN);

  private final Thread hook;

  private InterruptHandler(Runnable cancel) {
    hook =
        new Thread(
            () -> {
              cancel.run();
              boolean ended = Threads.await(() -> STATUS.get() != UNKNOWN, SHUTDOWN_WAIT_MS);
              Runtime.getRuntime().halt(ended ? STATUS.get() : Subcommand.FAILED);
            },
            "interrupt");
  }

  static InterruptHandler cancelling(Runnable cancel) {
    InterruptHandler interrupts = new InterruptHandler(cancel);
    Runtime.getRuntime().addShutdownHook(interrupts.hook);
    return interrupts;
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
