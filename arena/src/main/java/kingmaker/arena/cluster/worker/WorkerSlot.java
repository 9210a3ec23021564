package kingmaker.arena.cluster.worker;

import java.util.concurrent.TimeUnit;
import kingmaker.arena.match.referee.GameSlot;
import org.jspecify.annotations.Nullable;

/**
 * The table of one of a worker's threads. It stays open between jobs of one lineup, so that bots
 * are not launched anew for each.
 */
final class WorkerSlot {
  private static final long KEPT_IDLE = TimeUnit.SECONDS.toNanos(3);

  private record Open(SharedRuntime sharedRuntime, int seats, GameSlot table) {}

  private @Nullable Open open;
  private boolean busy;
  private long idleSince;

  /** Returns the table, which is the calling thread's until {@link #release}. */
  synchronized GameSlot take(SharedRuntime sharedRuntime, int seats) {
    busy = true;
    if (open == null || !open.sharedRuntime().equals(sharedRuntime) || open.seats() != seats) {
      close();
      open = new Open(sharedRuntime, seats, sharedRuntime.open(seats));
    }
    return open.table();
  }

  /** A table that was abandoned must not be kept. */
  synchronized void release(boolean keep) {
    busy = false;
    idleSince = System.nanoTime();
    if (!keep) {
      close();
    }
  }

  /** Ends the bots of a table that no job has come for, or of any that is free if {@code now}. */
  synchronized void tidy(boolean now) {
    if (!busy && (now || System.nanoTime() - idleSince > KEPT_IDLE)) {
      close();
    }
  }

  private void close() {
    Open closing = open;
    open = null;
    if (closing != null) {
      closing.sharedRuntime().close(closing.table());
    }
  }
}
