package kingmaker.arena.cluster.worker;

import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.referee.Observer;
import kingmaker.arena.match.referee.Table;
import kingmaker.arena.match.referee.Venue;
import org.jspecify.annotations.Nullable;

/**
 * A venue that is open while it has a table. Slots share it, since a venue's watchdog and its
 * measuring of limits take as much time for one table as for many.
 */
final class Hall {
  private final Venue.Settings settings;
  private final Cores cores;
  private @Nullable Venue venue;
  private int tables;

  Hall(Venue.Settings settings, Cores cores) {
    this.settings = settings;
    this.cores = cores;
  }

  /** Returns a table for the calling thread, which it pins. */
  synchronized Table open(int seats) {
    if (venue == null) {
      cores.confineThisThread(); // The watchdog would inherit the core of the thread's last table.
      venue = new Venue(settings, cores, new Observer() {});
    }
    Table table = venue.newTable(seats);
    tables++;
    return table;
  }

  void close(Table table) {
    try {
      table.close();
    } finally {
      leave();
    }
  }

  private synchronized void leave() {
    if (--tables == 0 && venue != null) {
      venue.close();
      venue = null;
    }
  }
}
