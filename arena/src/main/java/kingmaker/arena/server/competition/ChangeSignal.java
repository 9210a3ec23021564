package kingmaker.arena.server.competition;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Tells the background services that stored data has changed, so that they need not poll for it.
 */
public final class ChangeSignal {
  private final AtomicLong revision = new AtomicLong();
  private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

  ChangeSignal() {}

  /**
   * Returns a number that grows after each change to a competition, a team, a version or a
   * challenge is committed. It does not grow when a deadline passes.
   */
  public long revision() {
    return revision.get();
  }

  /**
   * Registers a listener that runs after each change, on the thread that made it. It must not
   * block.
   */
  public void listen(Runnable listener) {
    listeners.add(listener);
  }

  void announce() {
    revision.incrementAndGet();
    listeners.forEach(Runnable::run);
  }
}
