package kingmaker.arena.cluster.worker;

import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;
import org.jspecify.annotations.Nullable;

/**
 * A venue that is open while it has a table. Slots share it, since a venue's watchdog and its
 * measuring of limits take as much time for one table as for many.
 */
final class SharedRuntime {
  private final BotRuntime.Settings settings;
  private final Cores cores;
  private @Nullable BotRuntime botRuntime;
  private int tables;

  SharedRuntime(BotRuntime.Settings settings, Cores cores) {
    this.settings = settings;
    this.cores = cores;
  }

  /** Returns a table for the calling thread, which it pins. */
  synchronized GameSlot open(int seats) {
    if (botRuntime == null) {
      cores.confineThisThread(); // The watchdog would inherit the core of the thread's last table.
      botRuntime = new BotRuntime(settings, cores, new GameObserver() {});
    }
    GameSlot table = botRuntime.newTable(seats);
    tables++;
    return table;
  }

  void close(GameSlot table) {
    try {
      table.close();
    } finally {
      leave();
    }
  }

  private synchronized void leave() {
    if (--tables == 0 && botRuntime != null) {
      botRuntime.close();
      botRuntime = null;
    }
  }
}
