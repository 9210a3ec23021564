package kingmaker.arena.cluster.worker;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.GameAbandonedException;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.JobQueue;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.PublishedBlockTable.Block;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Plays the jobs that a worker picks, each on the thread that picked it. */
final class JobRunner {
  private static final Logger LOG = LoggerFactory.getLogger(JobRunner.class);

  /** Blocks that take less than this are handed in together. */
  private static final long GATHER = TimeUnit.MILLISECONDS.toNanos(200);

  private final WorkerTable.Identity identity;
  private final Worker.Options options;
  private final DatabaseRetry patience;
  private final ThroughputMeter pace;
  private final PublishedBlockTable handouts;
  private final DeclineTable declines;
  private final JobBotsCache jobBotsCache;
  private final List<WorkerSlot> slots = new CopyOnWriteArrayList<>();
  private final Map<JobQueue.Hold, CancellationToken> inHand = new ConcurrentHashMap<>();

  private final Set<String> said = ConcurrentHashMap.newKeySet();

  /** A game that needs several cores takes the room of as many slots. */
  private final Semaphore room;

  @SuppressWarnings("ThreadLocalUsage") // A table pins its thread, so each thread has its own.
  private final ThreadLocal<WorkerSlot> ownSlot = ThreadLocal.withInitial(this::newSlot);

  private volatile boolean leaving;

  JobRunner(
      Database database,
      WorkerTable.Identity identity,
      Worker.Options options,
      DatabaseRetry patience,
      ThroughputMeter pace) {
    this.identity = identity;
    this.options = options;
    this.patience = patience;
    this.pace = pace;
    handouts = new PublishedBlockTable(database);
    declines = new DeclineTable(database);
    jobBotsCache = new JobBotsCache(database, options, patience);
    room = new Semaphore(identity.slots(), true);
  }

  /** Returns whether nothing is left of the job. */
  boolean play(JobQueue.Picked picked) {
    JobId id = picked.hold().job();
    CancellationToken cancellation = new CancellationToken();
    inHand.put(picked.hold(), cancellation);
    try {
      if (leaving) {
        return false;
      }
      List<Block> blocks = patience.get(() -> handouts.unplayed(id));
      if (!blocks.isEmpty()) {
        play(picked, blocks, cancellation);
      }
      return true;
    } catch (GameAbandonedException givenAway) {
      return false;
    } catch (RuntimeException e) {
      if (!cancellation.isCancelled()) {
        decline(id, e);
      }
      return false;
    } finally {
      inHand.remove(picked.hold());
    }
  }

  boolean isBusy() {
    return !inHand.isEmpty();
  }

  /** Drops the jobs that were given away or called off, and the bots that no job has come for. */
  void tidy(Supplier<Set<JobQueue.Hold>> stillHeld) {
    Map<JobQueue.Hold, CancellationToken> before = Map.copyOf(inHand);
    Set<JobQueue.Hold> held = before.isEmpty() ? Set.of() : stillHeld.get();
    before.forEach(
        (hold, cancellation) -> {
          if (!held.contains(hold)) {
            cancellation.cancel();
          }
        });
    slots.forEach(slot -> slot.tidy(false));
  }

  /** Drops every job, and ends every bot. */
  void leave() {
    leaving = true;
    inHand.values().forEach(CancellationToken::cancel);
    slots.forEach(slot -> slot.tidy(true));
  }

  private void play(JobQueue.Picked picked, List<Block> blocks, CancellationToken cancellation) {
    JobId id = picked.hold().job();
    Job job = Job.parse(picked.data());
    JobBots jobBots = jobBotsCache.of(id.handout(), job);
    GameConditions conditions = Job.parseBlock(blocks.get(0).spec()).get(0).conditions();
    Rules rules = jobBots.rules(conditions);
    State start = rules.parse(conditions.start());
    int cores = jobBots.settings().coresFor(start.players());
    if (cores > options.cores().numbers().size()) {
      throw JobDeclinedException.lacking(
          "a game needs %s, and it has %s"
              .formatted(Words.count(cores, "core"), options.cores().numbers().size()));
    }
    int taken = Math.min(cores, identity.slots());
    room.acquireUninterruptibly(taken);
    WorkerSlot slot = ownSlot.get();
    boolean finished = false;
    try {
      GameSlot table = slot.take(jobBots.sharedRuntime(), start.players());
      CancellationToken.Registration abandon = cancellation.onCancel(table::abandon);
      try (abandon) {
        playBlocks(picked, blocks, new JobSession(job, jobBots, rules, start, table, cancellation));
      }
      finished = true;
    } finally {
      slot.release(finished && !cancellation.isCancelled() && job.keepsProcesses() && cores == 1);
      room.release(taken);
    }
  }

  /**
   * Plays the blocks that it can, and declines the rest. Only whole blocks are handed in, so all
   * seatings of an opening come from one machine.
   */
  private void playBlocks(JobQueue.Picked picked, List<Block> blocks, JobSession session) {
    JobId id = picked.hold().job();
    List<Delivery> gathered = new ArrayList<>();
    List<JobDeclinedException> leftOver = new ArrayList<>();
    boolean mayHaveDeclined = picked.again();
    long handedIn = System.nanoTime();
    try {
      for (Block block : blocks) {
        try {
          JobSession.Ready ready = session.ready(Job.parseBlock(block.spec()));
          if (mayHaveDeclined) {
            patience.run(() -> declines.remove(id, identity.id()));
            mayHaveDeclined = false;
          }
          long began = System.nanoTime();
          List<PlayedGame> games = session.play(ready, identity.name());
          gathered.add(new Delivery(block.number(), (System.nanoTime() - began) / 1e9, games));
        } catch (JobDeclinedException e) {
          leftOver.add(e);
        }
        if (System.nanoTime() - handedIn > GATHER) {
          handIn(id, gathered);
          handedIn = System.nanoTime();
        }
      }
    } finally {
      handIn(id, gathered);
    }
    if (!leftOver.isEmpty()) {
      throw leftOver.get(0);
    }
  }

  private void handIn(JobId id, List<Delivery> gathered) {
    if (!gathered.isEmpty()) {
      Set<Long> wanted = patience.get(() -> handouts.deliver(id.handout(), gathered));
      gathered.stream()
          .filter(block -> wanted.contains(block.number()))
          .forEach(block -> pace.add(block.games().size()));
      gathered.clear();
    }
  }

  /** Whatever went wrong here is left to another worker, and told to the coordinator. */
  private void decline(JobId id, RuntimeException failure) {
    LOG.debug("Job {} is declined", id, failure);
    boolean worded = failure instanceof FailedException || failure instanceof BadInputException;
    DeclineTable.Reason reason =
        failure instanceof JobDeclinedException known
            ? known.reason()
            : JobDeclinedException.lacking(
                    worded ? String.valueOf(failure.getMessage()) : failure.toString())
                .reason();
    if (said.add(id.handout() + " " + reason.bot())) {
      options.log().warning("this worker declines jobs, as " + reason.text());
    }

    patience.run(() -> declines.add(new DeclineTable.Decline(id, identity.id(), reason)));
  }

  private WorkerSlot newSlot() {
    WorkerSlot slot = new WorkerSlot();
    slots.add(slot);
    return slot;
  }
}
