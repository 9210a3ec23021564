package kingmaker.arena.cluster.coordinator;

import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.tournament.run.RunListener;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Words;

/** Tells the user of a run which workers are playing it, or why none is. */
final class ClusterStatusReporter {
  private static final long REMIND_EVERY = TimeUnit.MINUTES.toNanos(1);

  private final RunListener listener;
  private final String database;
  private final Set<String> stuckBots = new HashSet<>();
  private int workers = -1;
  private long saidAt;

  ClusterStatusReporter(RunListener listener, String database) {
    this.listener = listener;
    this.database = database;
  }

  void report(ClusterStatus now) {
    boolean reminder = System.nanoTime() - saidAt > REMIND_EVERY;
    if (reminder) {
      stuckBots.clear();
      saidAt = System.nanoTime();
    }
    if (now.workers() == 0 && (workers != 0 || reminder)) {
      saidAt = System.nanoTime();
      listener.warning(
          "no worker is alive, so the games wait. Start one with: kingmaker worker --db "
              + ShellWords.quote(database));
    } else if (now.workers() != workers) {
      listener.notice(
          "%s, with room for %s at once."
              .formatted(Words.count(now.workers(), "worker"), Words.count(now.slots(), "game")));
    }
    workers = now.workers();
    for (Reason reason : now.stuck().values()) {
      if (stuckBots.add(reason.bot())) {
        listener.warning(
            "no live worker can play some games, so they wait for one that can. " + reason.text());
      }
    }
  }
}
