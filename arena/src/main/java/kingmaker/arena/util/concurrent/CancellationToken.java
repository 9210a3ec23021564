package kingmaker.arena.util.concurrent;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/**
 * Lets any thread ask some work to stop. The work either polls {@link #isCancelled} or registers a
 * callback that stops it. Any number of tasks may share a token, and it stays cancelled.
 */
public final class CancellationToken {
  private final CountDownLatch cancelled = new CountDownLatch(1);
  private final List<Runnable> callbacks = new ArrayList<>();

  /** A registered callback. Once {@link #close} returns, it is not running and will not run. */
  public interface Registration extends AutoCloseable {
    @Override
    void close();
  }

  /** Work that stops when its thread is interrupted, such as a build. */
  public interface Interruptible<T, E extends Exception> {
    T get() throws E;
  }

  /** Runs the registered callbacks on the calling thread. Later calls do nothing. */
  public synchronized void cancel() {
    cancelled.countDown();
    List<Runnable> due = List.copyOf(callbacks);
    callbacks.clear();
    due.forEach(Runnable::run);
  }

  public boolean isCancelled() {
    return cancelled.getCount() == 0;
  }

  /** Throws {@link CancellationException} if this token is cancelled. */
  public void throwIfCancelled() {
    if (isCancelled()) {
      throw new CancellationException();
    }
  }

  /** Waits for cancellation at most this long, and returns whether it came. */
  public boolean await(long millis) throws InterruptedException {
    return cancelled.await(millis, TimeUnit.MILLISECONDS);
  }

  /**
   * Runs {@code stop} when this token is cancelled, or now if it already is. Close the result if
   * the token outlives the work. {@code stop} holds the token's lock, so it must not wait for a
   * thread that registers or closes a callback.
   */
  public synchronized Registration onCancel(Runnable stop) {
    if (isCancelled()) {
      stop.run();
    } else {
      callbacks.add(stop);
    }
    return () -> remove(stop);
  }

  /** Runs work that cancelling interrupts. The thread is never left interrupted. */
  public <T, E extends Exception> T interrupting(Interruptible<T, E> work) throws E {
    Registration interrupt = onCancel(Thread.currentThread()::interrupt);
    try (interrupt) {
      return work.get();
    } finally {
      Thread.interrupted();
    }
  }

  private synchronized void remove(Runnable stop) {
    callbacks.remove(stop);
  }
}
