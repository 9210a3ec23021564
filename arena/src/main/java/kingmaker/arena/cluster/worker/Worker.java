package kingmaker.arena.cluster.worker;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DatabaseRetry;
import kingmaker.arena.store.JobQueue;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.SchedulerErrors;
import kingmaker.arena.store.UnreachableException;
import kingmaker.arena.store.WorkerTable;
import kingmaker.arena.store.WorkerTable.State;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.UserLog;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Games;

/** A process that plays the games which coordinators publish through one database. */
public final class Worker {
  /** How often it reports, and sees whether its jobs are still wanted. */
  private static final long TICK_MS = 1000;

  /**
   * How a worker runs.
   *
   * @param slots how many games it plays at once
   * @param cache where it keeps bots' files and builds. All of it can be made again
   * @param loadGames returns the bundled games with those in some jars
   * @param table the file from which the sample {@code perfect} plays here
   * @param log receives its progress and problems
   */
  public record Options(
      String name,
      int slots,
      Duration heartbeat,
      Cores cores,
      Path cache,
      Function<List<Path>, Games> loadGames,
      Optional<Path> table,
      UserLog log) {}

  private final Options options;
  private final CancellationToken stopped = new CancellationToken();
  private final ThroughputMeter throughput = new ThroughputMeter();
  private final DatabaseRetry retry;

  /** What the database's clock is ahead of this machine's. */
  private volatile Duration skew = Duration.ZERO;

  public Worker(Options options) {
    this.options = options;
    retry = new DatabaseRetry(options.log(), stopped);
  }

  /**
   * Plays until it is stopped, and returns the number of games that it delivered.
   *
   * @throws BadInputException if the database or a coordinator is of another version
   */
  public long work(String url) throws InterruptedException {
    Duration silence = options.heartbeat().multipliedBy(JobQueue.MISSED_HEARTBEATS);
    try (Database database = retry.get(() -> Database.openForWorker(url, silence.toMillis()))) {
      WorkerTable workers = new WorkerTable(database);
      WorkerTable.Identity identity =
          new WorkerTable.Identity(
              retry.get(workers::newId), options.name(), options.slots(), silence);
      JobRunner runner = new JobRunner(database, identity, options, retry, throughput);
      retry.run(() -> report(database, identity, runner));
      options
          .log()
          .notice(
              "%s is working for %s, %s at once. Ctrl-C stops it."
                  .formatted(
                      identity.name(), database.name(), Words.count(identity.slots(), "game")));
      takeJobs(database, identity, runner);
      workers.report(identity, throughput.games(), 0);
      workers.end(identity.id(), State.LEFT, "");
    } catch (UnreachableException stoppedWhileAway) {
      options.log().warning(stoppedWhileAway.getMessage() + ". Leaving without telling it.");
    }
    return throughput.games();
  }

  /** Makes the worker return its jobs to the queue and leave. Any thread may call it. */
  public void stop() {
    stopped.cancel();
  }

  private void takeJobs(Database database, WorkerTable.Identity identity, JobRunner runner)
      throws InterruptedException {
    JobQueue queue = new JobQueue(database);
    long tick = Math.min(TICK_MS, options.heartbeat().toMillis());
    SchedulerErrors errors = SchedulerErrors.reportTo(options.log(), database.name());
    try (errors;
        JobQueue.Subscription subscription =
            queue.take(identity, () -> Instant.now().plus(skew), runner::play)) {
      try {
        while (!stopped.await(tick)) {
          retry.run(
              () -> {
                report(database, identity, runner);
                runner.tidy(() -> queue.heldBy(identity.id()));
              });
        }
      } finally {
        stop();
        subscription.pause();
        runner.leave();
      }
    }
  }

  private void report(Database database, WorkerTable.Identity identity, JobRunner runner) {
    WorkerTable workers = new WorkerTable(database);
    Instant asked = Instant.now();
    Instant theirs =
        workers.report(
            identity, throughput.games(), throughput.perMinute(System.nanoTime(), runner.isBusy()));
    Instant answered = Instant.now();
    // An answer that was held up, as by a freeze, says little about the clocks.
    if (theirs.isBefore(asked.plus(skew)) || theirs.isAfter(answered.plus(skew))) {
      skew = Duration.between(answered, theirs);
    }
    for (String version : new PublishedBlockTable(database).foreignVersions()) {
      String why =
          "it is version %s, and a coordinator is %s"
              .formatted(PublishedBlockTable.VERSION, version);
      workers.end(identity.id(), State.REFUSED, why);
      throw new BadInputException(
          "this worker is refused: " + why + ". Run the same version everywhere");
    }
  }
}
