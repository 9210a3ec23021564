package kingmaker.arena.cluster;

import java.util.concurrent.TimeUnit;
import kingmaker.arena.process.Cores;
import kingmaker.arena.referee.Observer;
import kingmaker.arena.referee.Table;
import kingmaker.arena.referee.Venue;
import org.jspecify.annotations.Nullable;

/**
 * The table of one of a worker's threads. It stays open between jobs of one lineup, so that bots
 * are not launched anew for each.
 */
final class Slot {
  private static final long KEPT_IDLE = TimeUnit.SECONDS.toNanos(3);

  private record Open(Lineup lineup, int seats, Venue venue, Table table) {}

  private final Cores cores;
  private @Nullable Open open;
  private boolean busy;
  private long idleSince;

  Slot(Cores cores) {
    this.cores = cores;
  }

  /** Returns the table, which is the calling thread's until {@link #release}. */
  synchronized Table take(Lineup lineup, int seats) {
    busy = true;
    if (open == null || !open.lineup().equals(lineup) || open.seats() != seats) {
      close();
      cores.confineThisThread(); // The venue's watchdog would inherit the last table's core.
      Venue venue = new Venue(lineup.settings(), cores, new Observer() {});
      open = new Open(lineup, seats, venue, venue.newTable(seats));
    }
    return open.table();
  }

  /** Ends the game at the table, from any thread. The table must then not be kept. */
  synchronized void abandon() {
    if (open != null) {
      open.venue().close();
    }
  }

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
      try {
        closing.table().close();
      } finally {
        closing.venue().close();
      }
    }
  }
}
