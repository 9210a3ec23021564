package kingmaker.arena.tournament.run;

/** The wish that some work should end, which any thread may express. */
public final class CancellationToken {
  private boolean cancelled;
  private Runnable onCancel = () -> {};

  /** Work that an interrupt ends, as it does a build. */
  public interface Interruptible<T, E extends Exception> {
    T get() throws E;
  }

  /** Does work that cancelling interrupts. The thread is never left interrupted. */
  public <T, E extends Exception> T interrupting(Interruptible<T, E> work) throws E {
    try {
      whenCancelled(Thread.currentThread()::interrupt);
      return work.get();
    } finally {
      whenCancelled(() -> {});
      Thread.interrupted();
    }
  }

  public synchronized void cancel() {
    cancelled = true;
    onCancel.run();
  }

  public synchronized boolean isCancelled() {
    return cancelled;
  }

  /** Says how the work is stopped from now on, and stops it at once if that is already wished. */
  public synchronized void whenCancelled(Runnable stop) {
    onCancel = stop;
    if (cancelled) {
      stop.run();
    }
  }
}
