package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.tournament.run.BlockRequest;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.OpenTournament;
import kingmaker.arena.tournament.run.PlayedBlock;
import kingmaker.arena.tournament.run.RunContext;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.UserLog;

/** Has workers play the games, through a PostgreSQL database that they share with this process. */
public final class RemoteGameExecutor implements GameExecutor, AutoCloseable {
  private static final int POLLS_A_SECOND = 10;
  private static final long POLL = TimeUnit.SECONDS.toNanos(1) / POLLS_A_SECOND;

  /** Every live worker has declined a block. */
  public static final class Unplayable extends FailedException {
    private final String bot;

    private Unplayable(Reason reason) {
      super("no live worker can play it. " + reason.text());
      bot = reason.bot();
    }

    /** Returns whether this bot is the cause, or may be. */
    public boolean concerns(String name) {
      return bot.isEmpty() || bot.equals(name);
    }
  }

  private final List<Path> gameJars;
  private final Runnable onPublished;
  private final CancellationToken closing = new CancellationToken();
  private final DatabaseRetry retry;

  /** The publisher of each tournament that single blocks are played for. */
  private final Map<String, JobPublisher> publishers = new ConcurrentHashMap<>();

  /** {@code gameJars} are added games, which are sent to the workers. */
  public RemoteGameExecutor(List<Path> gameJars) {
    this(gameJars, UserLog.SILENT, () -> {});
  }

  /**
   * Makes an executor that also reports on single blocks.
   *
   * @param log is told when they wait for the database
   * @param onPublished is run on a block's own thread, once the block is in the queue
   */
  public RemoteGameExecutor(List<Path> gameJars, UserLog log, Runnable onPublished) {
    this.gameJars = gameJars;
    this.onPublished = onPublished;
    retry = new DatabaseRetry(log, closing);
  }

  @Override
  public void play(RunContext run) {
    try (JobPublisher publisher =
        new JobPublisher(run.database(), run.tournament().name(), gameJars, run.retry())) {
      new Coordinator(run, publisher).play();
    }
  }

  /**
   * The block is dropped if the last worker leaves, or if it is no longer wanted.
   *
   * @throws Unplayable if every worker declines it
   */
  @Override
  public Optional<PlayedBlock> play(BlockRequest block) {
    JobPublisher publisher = publisherOf(block.tournament());
    JobPublisher.Order order =
        new JobPublisher.Order(
            block.rules().game(), block.settings(), block.bots(), List.of(block.games()), false);
    JobId job = publisher.post(List.of(order)).get(0);
    onPublished.run();
    for (long polls = 1; ; polls++, LockSupport.parkNanos(POLL)) {
      Optional<Delivery> delivery = publisher.deliveryOf(job, POLL);
      if (delivery.isPresent()) {
        publisher.store(delivery.get(), block.store());
        return Optional.of(new PlayedBlock(delivery.get().games(), delivery.get().seconds()));
      }
      ClusterStatus status = publisher.clusterStatus();
      Reason stuck = status.stuck().get(job);
      boolean hopeless = closing.isCancelled() || stuck != null || status.workers() == 0;
      boolean unwanted =
          polls % POLLS_A_SECOND == 0 && !retry.get(block.stillWanted()::getAsBoolean);
      if ((hopeless || unwanted) && publisher.withdraw(job)) {
        if (stuck != null) {
          throw new Unplayable(stuck);
        }
        return Optional.empty();
      }
    }
  }

  /** Returns how many games the live workers play at once. Call it often: it is the heartbeat. */
  public int slots(Database database) {
    publishers.values().forEach(JobPublisher::keepAlive);
    return retry.get(() -> ClusterStatus.slotsOf(ClusterStatus.liveWorkers(database)));
  }

  /** Makes the threads that wait for single blocks withdraw them. */
  @Override
  public void close() {
    closing.cancel();
    synchronized (this) {
      publishers.values().forEach(JobPublisher::close);
    }
  }

  private synchronized JobPublisher publisherOf(OpenTournament tournament) {
    return publishers.computeIfAbsent(
        tournament.name(), name -> new JobPublisher(tournament.database(), name, gameJars, retry));
  }
}
