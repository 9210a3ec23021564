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
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import kingmaker.arena.cluster.Job;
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
import org.jspecify.annotations.Nullable;

/** The coordinator's side of one tournament's jobs. It is for one thread at a time. */
final class JobPublisher implements AutoCloseable {
  private static final long OUTLOOK_LASTS = TimeUnit.MILLISECONDS.toNanos(500);
  private static final long IDLE_SIGN_EVERY = TimeUnit.SECONDS.toNanos(5);
  private static final int MOST_BLOCKS_AT_ONCE = 1000;

  /** What a job is made of. */
  record Order(
      BotRuntime.Settings settings,
      Collection<Entry> bots,
      List<List<GameSpec>> blocks,
      boolean keepsProcesses) {}

  private final Database database;
  private final DatabaseRetry patience;
  private final PublishedBlockTable table;
  private final DeclineTable declines;
  private final JobQueue queue;
  private final FileBundlePublisher shipping;
  private final BotStartProbe checker;
  private final long id;

  /** The job of each block that is not yet stored. A job has the number of its first block. */
  private final NavigableMap<Long, JobId> blocksOut = new TreeMap<>();

  private final Map<JobId, Order> jobsOut = new HashMap<>();
  private long blocksGiven;
  private @Nullable ClusterStatus clusterStatus;
  private long lookedAt;

  /** Any earlier handout of the tournament must have been closed. */
  JobPublisher(Database database, String tournament, List<Path> gameJars, DatabaseRetry patience) {
    this.database = database;
    this.patience = patience;
    table = new PublishedBlockTable(database);
    declines = new DeclineTable(database);
    queue = new JobQueue(database);
    id = patience.get(() -> table.open(tournament));
    shipping = new FileBundlePublisher(database, gameJars, patience);
    checker = new BotStartProbe(gameJars);
  }

  static FailedException takenOver() {
    return new FailedException("another run has taken over the tournament, so this one stops");
  }

  FileBundlePublisher shipping() {
    return shipping;
  }

  int jobsOut() {
    return jobsOut.size();
  }

  /** Queues jobs, all in the same few statements, and returns their ids in order. */
  List<JobId> post(List<Order> orders) {
    Map<JobId, String> jobs = new LinkedHashMap<>();
    List<Block> blocks = new ArrayList<>();
    for (Order order : orders) {
      JobId job = new JobId(id, blocksGiven + 1);
      List<Job.Bot> bots =
          order.bots().stream().map(bot -> shipping.send(bot, order.settings())).toList();
      jobs.put(
          job,
          new Job(
                  Job.Settings.of(order.settings()),
                  bots,
                  shipping.gameJars(),
                  order.keepsProcesses())
              .toJson());
      jobsOut.put(job, order);
      for (List<GameSpec> block : order.blocks()) {
        blocks.add(new Block(job.number(), ++blocksGiven, Job.toJson(block)));
        blocksOut.put(blocksGiven, job);
      }
    }
    patience.run(
        () -> {
          table.add(id, blocks);
          queue.add(jobs);
        });
    return List.copyOf(jobs.keySet());
  }

  /** Returns blocks that have been played and are not yet stored. */
  List<Delivery> delivered() {
    return blocksOut.isEmpty()
        ? List.of()
        : patience.get(() -> table.delivered(id, blocksOut.firstKey(), MOST_BLOCKS_AT_ONCE));
  }

  /** Call this in the transaction that stores the blocks, and {@link #forget} after it. */
  boolean settle(Collection<Delivery> blocks) {
    return table.settle(id, blocks);
  }

  void forget(long block) {
    JobId job = blocksOut.remove(block);
    if (job != null) {
      Map.Entry<Long, JobId> rest = blocksOut.ceilingEntry(job.number());
      if (rest == null || !rest.getValue().equals(job)) {
        jobsOut.remove(job);
      }
    }
  }

  /** Takes back a job of one block, unless it has been delivered, and returns whether it did. */
  boolean withdraw(JobId job) {
    boolean withdrawn = patience.get(() -> table.withdraw(job));
    if (withdrawn) {
      forget(job.number());
    }
    return withdrawn;
  }

  /** Takes back every block that has not been delivered. Workers drop them within a moment. */
  void callOff() {
    patience.run(() -> table.callOff(id));
  }

  /** Ends a handout that was called off, and all of whose deliveries are stored. */
  void end() {
    patience.run(() -> table.remove(id));
  }

  /** Gives a sign of life, for a coordinator that has nothing out. */
  void keepAlive() {
    if (System.nanoTime() - lookedAt > IDLE_SIGN_EVERY) {
      clusterStatus();
    }
  }

  /** Looks at the workers, unless that was done a moment ago. Ask often: it is a sign of life. */
  ClusterStatus clusterStatus() {
    if (clusterStatus == null || System.nanoTime() - lookedAt > OUTLOOK_LASTS) {
      clusterStatus = patience.get(this::look);
      lookedAt = System.nanoTime();
    }
    return clusterStatus;
  }

  @Override
  public void close() {
    checker.close();
  }

  private ClusterStatus look() {
    if (!table.touch(id)) {
      throw takenOver();
    }
    Map<Long, WorkerTable.Row> alive =
        new LiveWorkers(database)
            .usable().stream().collect(Collectors.toMap(WorkerTable.Row::id, row -> row));
    Map<JobId, List<Decline>> byJob =
        declines.standing(id).stream()
            .filter(decline -> alive.containsKey(decline.workerId()))
            .collect(Collectors.groupingBy(Decline::job));
    Map<JobId, Reason> stuck = new HashMap<>();
    byJob.forEach(
        (job, all) -> {
          Order order = jobsOut.get(job);
          if (order != null && all.size() == alive.size() && !mayBeTheBots(order, all)) {
            Reason first = all.get(0).reason();
            String worker = Objects.requireNonNull(alive.get(all.get(0).workerId())).name();
            String text = worker + " declines, as " + first.text();
            stuck.put(job, new Reason(first.bot(), first.lacking(), text));
          }
        });
    int slots = alive.values().stream().mapToInt(WorkerTable.Row::slots).sum();
    return new ClusterStatus(alive.size(), slots, byJob.size(), stuck);
  }

  /** Has the suspected bots examined, and returns false once all of them are cleared. */
  private boolean mayBeTheBots(Order order, List<Decline> all) {
    boolean suspect = false;
    for (Entry bot : order.bots()) {
      if (all.stream()
          .map(Decline::reason)
          .anyMatch(r -> !r.lacking() && r.bot().equals(bot.name()))) {
        BotStartProbe.Verdict verdict = checker.verdict(bot, order.settings());
        if (verdict == BotStartProbe.Verdict.BROKEN) {
          declines.markBroken(id, bot.player());
        }
        suspect |= verdict != BotStartProbe.Verdict.CLEARED;
      }
    }
    return suspect;
  }
}
