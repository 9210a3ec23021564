package kingmaker.arena.cluster.worker;

import java.util.LinkedHashMap;
import java.util.Map;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.FileBundleTable;

/** The lineups that a worker has used lately. */
final class JobBotsCache {
  private static final int KEPT = 32;

  private record Key(long handout, Job.Settings settings, String gameJars) {}

  private final Worker.Options options;
  private final DatabaseRetry patience;
  private final DeclineTable declines;
  private final FileBundleCache cache;

  /** By last use, oldest first. */
  private final Map<Key, JobBots> kept = new LinkedHashMap<>(KEPT, 1, true);

  JobBotsCache(Database database, Worker.Options options, DatabaseRetry patience) {
    this.options = options;
    this.patience = patience;
    declines = new DeclineTable(database);
    FileBundleTable parcels = new FileBundleTable(database);
    cache = new FileBundleCache(options.cache(), hash -> patience.get(() -> parcels.get(hash)));
  }

  synchronized JobBots of(long handout, Job job) {
    if (kept.size() > KEPT) {
      kept.remove(kept.keySet().iterator().next());
    }
    return kept.computeIfAbsent(
        new Key(handout, job.settings(), job.gameJars()),
        key ->
            new JobBots(
                job, cache, options, bot -> patience.get(() -> declines.isBroken(handout, bot))));
  }
}
