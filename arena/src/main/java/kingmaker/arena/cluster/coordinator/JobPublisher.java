package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.DeclineTable.Decline;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.JobQueue;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.PublishedBlockTable.Block;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.game.Game;
import org.jspecify.annotations.Nullable;

/**
 * Publishes one tournament's jobs, and reads their results. Together they are a publication, which
 * is a row of the table {@code handout}. Thread-safe.
 */
final class JobPublisher implements AutoCloseable {
  private static final long STATUS_MAX_AGE = TimeUnit.MILLISECONDS.toNanos(500);
  private static final long IDLE_HEARTBEAT = TimeUnit.SECONDS.toNanos(5);
  private static final int MOST_BLOCKS_AT_ONCE = 1000;

  /** What a job is made of. */
  record Order(
      Game game,
      BotRuntime.Settings settings,
      Collection<Entry> bots,
      List<List<GameSpec>> blocks,
      boolean keepsProcesses) {}

  private final Database database;
  private final DatabaseRetry retry;
  private final PublishedBlockTable table;
  private final DeclineTable declines;
  private final JobQueue queue;
  private final FileBundlePublisher bundles;
  private final BotStartProbe startProbe;
  private final long id;

  /** The job of each block that is not yet stored. A job has the number of its first block. */
  private final NavigableMap<Long, JobId> openBlocks = new TreeMap<>();

  private final Map<JobId, Order> openJobs = new HashMap<>();
  private long blocksPublished;
  private @Nullable ClusterStatus clusterStatus;
  private long lookedAt;
  private List<Delivery> lastDelivered = List.of();
  private long polledAt = System.nanoTime();

  /** Any earlier publication of the tournament must have been closed. */
  JobPublisher(Database database, String tournament, List<Path> gameJars, DatabaseRetry retry) {
    this.database = database;
    this.retry = retry;
    table = new PublishedBlockTable(database);
    declines = new DeclineTable(database);
    queue = new JobQueue(database);
    id = retry.get(() -> table.open(tournament));
    bundles = new FileBundlePublisher(database, gameJars, retry);
    startProbe = new BotStartProbe(gameJars);
  }

  static FailedException takenOver() {
    return new FailedException("another run has taken over the tournament, so this one stops");
  }

  /** Uploads a bot's files as they are now, unless that was done before. */
  synchronized void publish(Entry bot, BotRuntime.Settings settings) {
    bundles.send(bot, settings);
  }

  synchronized int openJobs() {
    return openJobs.size();
  }

  /** Queues jobs, all in the same few statements, and returns their ids in order. */
  synchronized List<JobId> post(List<Order> orders) {
    Map<JobId, String> jobs = new LinkedHashMap<>();
    List<Block> blocks = new ArrayList<>();
    for (Order order : orders) {
      JobId job = new JobId(id, blocksPublished + 1);
      List<Job.Bot> bots =
          order.bots().stream().map(bot -> bundles.send(bot, order.settings())).toList();
      jobs.put(
          job,
          new Job(
                  Job.Settings.of(order.settings()),
                  bots,
                  bundles.gameJars(),
                  bundles.send(order.game()),
                  order.keepsProcesses())
              .toJson());
      openJobs.put(job, order);
      for (List<GameSpec> block : order.blocks()) {
        blocks.add(new Block(job.number(), ++blocksPublished, Job.toJson(block)));
        openBlocks.put(blocksPublished, job);
      }
    }
    retry.run(
        () -> {
          table.add(id, blocks);
          queue.add(jobs);
        });
    return List.copyOf(jobs.keySet());
  }

  /** Returns blocks that have been played and are not yet stored. */
  synchronized List<Delivery> delivered() {
    return openBlocks.isEmpty()
        ? List.of()
        : retry.get(() -> table.delivered(id, openBlocks.firstKey(), MOST_BLOCKS_AT_ONCE));
  }

  /** Returns a one-block job's result. Waiting threads share one query every {@code pollNanos}. */
  synchronized Optional<Delivery> deliveryOf(JobId job, long pollNanos) {
    if (System.nanoTime() - polledAt > pollNanos) {
      lastDelivered = delivered();
      polledAt = System.nanoTime();
    }
    return lastDelivered.stream().filter(block -> block.number() == job.number()).findAny();
  }

  /** Stores a single block exactly once. */
  synchronized void store(Delivery block, Consumer<List<PlayedGame>> store) {
    Runnable once =
        () -> {
          if (settle(List.of(block))) {
            store.accept(block.games());
          }
        };
    try {
      retry.run(() -> database.atomically(once));
    } finally {
      forget(block.number());
    }
  }

  /** Call this in the transaction that stores the blocks, and {@link #forget} after it. */
  boolean settle(Collection<Delivery> blocks) {
    return table.settle(id, blocks);
  }

  synchronized void forget(long block) {
    JobId job = openBlocks.remove(block);
    if (job != null) {
      Map.Entry<Long, JobId> rest = openBlocks.ceilingEntry(job.number());
      if (rest == null || !rest.getValue().equals(job)) {
        openJobs.remove(job);
      }
    }
  }

  /** Withdraws a job of one block, unless it has been delivered, and returns whether it did. */
  synchronized boolean withdraw(JobId job) {
    boolean withdrawn = retry.get(() -> table.withdraw(job));
    if (withdrawn) {
      forget(job.number());
    }
    return withdrawn;
  }

  /** Withdraws every block that has not been delivered. Workers drop them within a moment. */
  void withdrawAll() {
    retry.run(() -> table.cancelUnplayed(id));
  }

  /** Ends the publication. Its jobs must have been withdrawn, and its deliveries stored. */
  void end() {
    retry.run(() -> table.remove(id));
  }

  /** Sends a heartbeat, for a coordinator that has no open job. */
  synchronized void keepAlive() {
    if (System.nanoTime() - lookedAt > IDLE_HEARTBEAT) {
      clusterStatus();
    }
  }

  /**
   * Looks at the workers, unless that was done a moment ago. Call it often: it is the heartbeat.
   */
  synchronized ClusterStatus clusterStatus() {
    if (clusterStatus == null || System.nanoTime() - lookedAt > STATUS_MAX_AGE) {
      clusterStatus = retry.get(this::look);
      lookedAt = System.nanoTime();
    }
    return clusterStatus;
  }

  @Override
  public void close() {
    startProbe.close();
  }

  private ClusterStatus look() {
    if (!table.touch(id)) {
      throw takenOver();
    }
    Map<Long, WorkerTable.Row> alive =
        ClusterStatus.liveWorkers(database).stream()
            .collect(Collectors.toMap(WorkerTable.Row::id, row -> row));
    Map<JobId, List<Decline>> byJob =
        declines.standing(id).stream()
            .filter(decline -> alive.containsKey(decline.workerId()))
            .collect(Collectors.groupingBy(Decline::job));
    Map<JobId, Reason> stuck = new HashMap<>();
    byJob.forEach(
        (job, all) -> {
          Order order = openJobs.get(job);
          if (order != null && all.size() == alive.size() && !botsMayBeAtFault(order, all)) {
            Reason first = all.get(0).reason();
            String worker = Objects.requireNonNull(alive.get(all.get(0).workerId())).name();
            String text = worker + " declines, as " + first.text();
            stuck.put(job, new Reason(first.bot(), first.lacking(), text));
          }
        });
    int slots = ClusterStatus.slotsOf(alive.values());
    return new ClusterStatus(alive.size(), slots, byJob.size(), stuck);
  }

  /** Tries the suspected bots on this machine, and returns false once all of them are cleared. */
  private boolean botsMayBeAtFault(Order order, List<Decline> all) {
    boolean suspect = false;
    for (Entry bot : order.bots()) {
      if (all.stream()
          .map(Decline::reason)
          .anyMatch(r -> !r.lacking() && r.bot().equals(bot.name()))) {
        BotStartProbe.Verdict verdict = startProbe.verdict(bot, order.settings());
        if (verdict == BotStartProbe.Verdict.BROKEN) {
          declines.markBroken(id, bot.player());
        }
        suspect |= verdict != BotStartProbe.Verdict.CLEARED;
      }
    }
    return suspect;
  }
}
