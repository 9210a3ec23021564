package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.text.UserLog;

/** Has single blocks played by workers, for any number of threads that each wait for their own. */
public final class RemoteBlockExecutor implements AutoCloseable {
  private static final int POLLS_A_SECOND = 10;
  private static final long POLL = TimeUnit.SECONDS.toNanos(1) / POLLS_A_SECOND;

  /**
   * One block. Its processes are launched for it, and end with it.
   *
   * @param tournament the name under which it will be stored
   * @param store stores it, within a transaction
   */
  public record Request(
      String tournament,
      BotRuntime.Settings settings,
      List<Entry> bots,
      List<GameSpec> games,
      Consumer<List<PlayedGame>> store) {}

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

  private final Database database;
  private final List<Path> gameJars;
  private final DatabaseRetry patience;
  private final Map<String, Line> lines = new ConcurrentHashMap<>();
  private final CancellationToken closing = new CancellationToken();

  public RemoteBlockExecutor(Database database, List<Path> gameJars, UserLog log) {
    this.database = database;
    this.gameJars = gameJars;
    patience = new DatabaseRetry(log, closing);
  }

  /** Returns how many games the live workers play at once. Ask often: it is a sign of life. */
  public int slots() {
    lines.values().forEach(Line::keepAlive);
    return patience.get(new LiveWorkers(database)::slots);
  }

  /**
   * Hands out a block, waits for it and stores it. Returns nothing if the last worker goes first,
   * or the block is no longer {@code wanted}.
   *
   * @param handedOut hears when the waiting begins
   * @throws Unplayable if no worker will have it
   */
  public Optional<Delivery> play(Request request, Runnable handedOut, BooleanSupplier wanted) {
    Line line = line(request.tournament());
    JobId job = line.post(request);
    handedOut.run();
    for (long polls = 1; ; polls++, LockSupport.parkNanos(POLL)) {
      Optional<Delivery> block = line.delivery(job);
      if (block.isPresent()) {
        line.store(block.get(), request.store());
        return block;
      }
      ClusterStatus clusterStatus = line.clusterStatus();
      Reason stuck = clusterStatus.stuck().get(job);
      boolean hopeless = closing.isCancelled() || stuck != null || clusterStatus.workers() == 0;
      boolean unwanted = polls % POLLS_A_SECOND == 0 && !patience.get(wanted::getAsBoolean);
      if ((hopeless || unwanted) && line.withdraw(job)) {
        if (stuck != null) {
          throw new Unplayable(stuck);
        }
        return Optional.empty();
      }
    }
  }

  /** Has all waiting threads take back their blocks. */
  @Override
  public void close() {
    closing.cancel();
    synchronized (this) {
      lines.values().forEach(line -> line.handout.close());
    }
  }

  private synchronized Line line(String tournament) {
    return lines.computeIfAbsent(
        tournament, name -> new Line(new JobPublisher(database, name, gameJars, patience)));
  }

  /** One tournament's handout, with one look at the database for all the threads that wait. */
  private final class Line {
    private final JobPublisher handout;
    private List<Delivery> delivered = List.of();
    private long lookedAt = System.nanoTime();

    Line(JobPublisher handout) {
      this.handout = handout;
    }

    synchronized JobId post(Request request) {
      JobPublisher.Order order =
          new JobPublisher.Order(
              request.settings(), request.bots(), List.of(request.games()), false);
      return handout.post(List.of(order)).get(0);
    }

    synchronized Optional<Delivery> delivery(JobId job) {
      if (System.nanoTime() - lookedAt > POLL) {
        delivered = handout.delivered();
        lookedAt = System.nanoTime();
      }
      return delivered.stream().filter(block -> block.number() == job.number()).findAny();
    }

    synchronized ClusterStatus clusterStatus() {
      return handout.clusterStatus();
    }

    synchronized void keepAlive() {
      handout.keepAlive();
    }

    synchronized boolean withdraw(JobId job) {
      return handout.withdraw(job);
    }

    synchronized void store(Delivery block, Consumer<List<PlayedGame>> store) {
      try {
        patience.run(
            () ->
                database.atomically(
                    () -> {
                      if (handout.settle(List.of(block))) {
                        store.accept(block.games());
                      }
                    }));
      } finally {
        handout.forget(block.number());
      }
    }
  }
}
