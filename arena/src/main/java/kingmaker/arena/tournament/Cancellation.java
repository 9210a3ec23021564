package kingmaker.arena.tournament;

/** The wish that some work should end, which any thread may express. */
public final class Cancellation {
  private boolean cancelled;
  private Runnable onCancel = () -> {};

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
