package kingmaker.arena.cluster.worker;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameAbandonedException;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.JobQueue;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.PublishedBlockTable.Block;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.LocalGameExecutor;
import kingmaker.arena.tournament.run.LocalSlot;
import kingmaker.arena.tournament.run.PlayedBlock;
import kingmaker.arena.tournament.run.SlotPool;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.Failures;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.GameFailedException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays the jobs that a worker picks, each on the thread that picked it. */
final class JobRunner {
  private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);

  /** Blocks that finish within this time are delivered together. */
  private static final long BATCH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  /** A slot keeps its bots running this long, so that the next job need not launch them. */
  private static final Duration KEEP_IDLE = Duration.ofSeconds(3);

  private final WorkerTable.Identity identity;
  private final Worker.Options options;
  private final DatabaseRetry retry;
  private final ThroughputMeter throughput;
  private final PublishedBlockTable published;
  private final DeclineTable declines;
  private final JobLoader loader;
  private final LocalGameExecutor executor;
  private final Map<JobQueue.Lease, CancellationToken> running = new ConcurrentHashMap<>();
  private final Set<String> warned = ConcurrentHashMap.newKeySet();

  /** A game that needs several cores takes as many slots. */
  private final Semaphore freeSlots;

  private volatile boolean leaving;

  JobRunner(
      Database database,
      WorkerTable.Identity identity,
      Worker.Options options,
      DatabaseRetry retry,
      ThroughputMeter throughput) {
    this.identity = identity;
    this.options = options;
    this.retry = retry;
    this.throughput = throughput;
    published = new PublishedBlockTable(database);
    declines = new DeclineTable(database);
    BotCache bots = new BotCache(List.of());
    loader = new JobLoader(database, options, retry, bots);
    executor = new LocalGameExecutor(Capacity.of(options.cores(), identity.slots()), bots);
    freeSlots = new Semaphore(identity.slots(), true);
  }

  /** Returns whether the job is finished. If not, it goes back to the queue. */
  boolean play(JobQueue.Picked picked) {
    JobId id = picked.lease().job();
    CancellationToken cancellation = new CancellationToken();
    running.put(picked.lease(), cancellation);
    try {
      if (leaving) {
        return false;
      }
      List<Block> blocks = retry.get(() -> published.unplayed(id));
      if (!blocks.isEmpty()) {
        play(picked, blocks, cancellation);
      }
      return true;
    } catch (GameAbandonedException reassigned) {
      return false;
    } catch (Throwable e) {
      if (!cancellation.isCancelled()) {
        decline(id, e);
      }
      return false;
    } finally {
      running.remove(picked.lease());
    }
  }

  boolean isBusy() {
    return !running.isEmpty();
  }

  /** Cancels the jobs that were reassigned or withdrawn, and ends the bots of idle slots. */
  void tidy(Supplier<Set<JobQueue.Lease>> stillHeld) {
    Map<JobQueue.Lease, CancellationToken> before = Map.copyOf(running);
    Set<JobQueue.Lease> held = before.isEmpty() ? Set.of() : stillHeld.get();
    before.forEach(
        (lease, cancellation) -> {
          if (!held.contains(lease)) {
            cancellation.cancel();
          }
        });
    executor.closeIdleSlots(KEEP_IDLE);
  }

  /** Cancels every job, and ends every bot. */
  void leave() {
    leaving = true;
    running.values().forEach(CancellationToken::cancel);
    executor.closeIdleSlots(Duration.ZERO);
  }

  private void play(JobQueue.Picked picked, List<Block> blocks, CancellationToken cancellation) {
    long publication = picked.lease().job().handout();
    Job job = Job.parse(picked.data());
    GameConditions conditions = Job.parseBlock(blocks.get(0).spec()).get(0).conditions();
    JobLoader.Loaded loaded = loader.load(publication, job, conditions, cancellation);
    int cores = loaded.settings().coresFor(conditions.players());
    if (cores > options.cores().numbers().size()) {
      throw JobDeclinedException.lacking(
          "a game needs %s, and it has %s"
              .formatted(Words.count(cores, "core"), options.cores().numbers().size()));
    }
    int taken = Math.min(cores, identity.slots());
    freeSlots.acquireUninterruptibly(taken);
    try {
      executor.inSlot(
          new SlotPool.Group(Long.toString(publication), loaded.settings()),
          loaded.rules(),
          job.keepsProcesses() && cores == 1,
          cancellation,
          slot -> playBlocks(picked, blocks, loaded, slot));
    } finally {
      freeSlots.release(taken);
    }
  }

  /**
   * Plays the blocks that it can, and declines the rest. Only whole blocks are delivered, so all
   * seatings of an opening come from one machine.
   */
  private boolean playBlocks(
      JobQueue.Picked picked, List<Block> blocks, JobLoader.Loaded job, LocalSlot slot) {
    JobId id = picked.lease().job();
    List<Delivery> finished = new ArrayList<>();
    List<JobDeclinedException> declined = new ArrayList<>();
    boolean mayHaveDeclined = picked.again();
    long deliveredAt = System.nanoTime();
    try {
      for (Block block : blocks) {
        try {
          List<GameSpec> games = Job.parseBlock(block.spec());
          Map<Player, PreparedBot> bots = job.botsOf(games, slot.gameSlot());
          if (mayHaveDeclined) {
            retry.run(() -> declines.remove(id, identity.id()));
            mayHaveDeclined = false;
          }
          PlayedBlock played =
              slot.playBlock(
                  games, bots, game -> job.recheckFailedStarts(game.record(), slot.gameSlot()));
          finished.add(
              new Delivery(
                  block.number(),
                  played.seconds(),
                  played.games().stream().map(this::withWorkerName).toList()));
        } catch (JobDeclinedException e) {
          declined.add(e);
        }
        if (System.nanoTime() - deliveredAt > BATCH_NANOS) {
          deliver(id, finished);
          deliveredAt = System.nanoTime();
        }
      }
    } finally {
      deliver(id, finished);
    }
    if (!declined.isEmpty()) {
      throw declined.get(0);
    }
    return true;
  }

  private PlayedGame withWorkerName(PlayedGame game) {
    return new PlayedGame(game.record().withWorker(identity.name()), game.logs());
  }

  private void deliver(JobId id, List<Delivery> finished) {
    if (!finished.isEmpty()) {
      Set<Long> wanted = retry.get(() -> published.deliver(id.handout(), finished));
      finished.stream()
          .filter(block -> wanted.contains(block.number()))
          .forEach(block -> throughput.add(block.games().size()));
      finished.clear();
    }
  }

  /** Leaves the job to other workers, and tells the coordinator what went wrong here. */
  private void decline(JobId id, Throwable failure) {
    LOG.debug("Job {} is declined", id, failure);
    DeclineTable.Reason reason = reasonFor(failure);
    if (warned.add(id.handout() + " " + reason.bot() + " " + failure.getClass())) {
      options.log().warning("this worker declines jobs, as " + reason.text());
    }
    retry.run(() -> declines.add(new DeclineTable.Decline(id, identity.id(), reason)));
  }

  private static DeclineTable.Reason reasonFor(Throwable failure) {
    if (failure instanceof JobDeclinedException known) {
      return known.reason();
    }
    String message = Failures.describe(failure);
    if (failure instanceof GameFailedException) {
      return DeclineTable.Reason.gameFailed(message);
    }
    return JobDeclinedException.lacking(message).reason();
  }
}
