package kingmaker.arena.cluster.worker;

import java.util.LinkedHashMap;
import java.util.Map;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.ParcelTable;
import kingmaker.arena.store.Patience;

/** The lineups that a worker has used lately. */
final class Lineups {
  private static final int KEPT = 32;

  private record Key(long handout, Job.Settings settings, String gameJars) {}

  private final Worker.Options options;
  private final Patience patience;
  private final DeclineTable declines;
  private final ParcelCache cache;

  /** By last use, oldest first. */
  private final Map<Key, Lineup> kept = new LinkedHashMap<>(KEPT, 1, true);

  Lineups(Database database, Worker.Options options, Patience patience) {
    this.options = options;
    this.patience = patience;
    declines = new DeclineTable(database);
    ParcelTable parcels = new ParcelTable(database);
    cache = new ParcelCache(options.cache(), hash -> patience.get(() -> parcels.get(hash)));
  }

  synchronized Lineup of(long handout, Job job) {
    if (kept.size() > KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    return kept.computeIfAbsent(
        new Key(handout, job.settings(), job.gameJars()),
        key ->
            new Lineup(
                job, cache, options, bot -> patience.get(() -> declines.isBroken(handout, bot))));
  }
}
