package kingmaker.arena.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.SchedulerClient;
import com.github.kagkarlsson.scheduler.SchedulerName;
import com.github.kagkarlsson.scheduler.exceptions.FailedToScheduleBatchException;
import com.github.kagkarlsson.scheduler.jdbc.PostgreSqlJdbcCustomization;
import com.github.kagkarlsson.scheduler.logging.LogLevel;
import com.github.kagkarlsson.scheduler.serializer.Serializer;
import com.github.kagkarlsson.scheduler.task.CompletionHandler;
import com.github.kagkarlsson.scheduler.task.Execution;
import com.github.kagkarlsson.scheduler.task.ExecutionComplete;
import com.github.kagkarlsson.scheduler.task.ExecutionOperations;
import com.github.kagkarlsson.scheduler.task.FailureHandler;
import com.github.kagkarlsson.scheduler.task.SchedulableInstance;
import com.github.kagkarlsson.scheduler.task.Task;
import com.github.kagkarlsson.scheduler.task.TaskInstance;
import com.github.kagkarlsson.scheduler.task.helper.Tasks;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.commons.lang3.ObjectUtils;

/**
 * The queue of jobs for workers. db-scheduler does the queueing, the heartbeats and the recovery of
 * lost jobs.
 */
public final class JobQueue {
  /**
   * A job is reassigned after this many missed heartbeats. It is the lowest number that
   * db-scheduler allows.
   */
  public static final int MISSED_HEARTBEATS = 4;

  /** The task's name includes the version, so workers ignore the jobs of other versions. */
  private static final String TASK = "games " + PublishedBlockTable.VERSION;

  private static final Duration POLL = Duration.ofMillis(200);

  /** db-scheduler also looks for dead jobs at its heartbeat interval, so that must not be long. */
  private static final Duration SLOWEST_HEARTBEAT = Duration.ofSeconds(5);

  private static final Duration RETRY = Duration.ofSeconds(2);

  /** The default would run Java's deserialisation on whatever is in the table. */
  private static final Serializer TEXT =
      new Serializer() {
        @Override
        public byte[] serialize(Object data) {
          return data.toString().getBytes(UTF_8);
        }

        @Override
        public <T> T deserialize(Class<T> type, byte[] data) {
          return type.cast(new String(data, UTF_8));
        }
      };

  /** One worker's lease on a job. It ends when the job is reassigned, even to the same worker. */
  public record Lease(JobId job, long version) {}

  /** A job that a worker has picked. {@code data} is the payload from the coordinator. */
  public record Picked(Lease lease, String data) {
    /** Returns whether it was picked before. Queueing and picking each raise its version by one. */
    public boolean again() {
      return lease.version() > 2;
    }
  }

  /** Controls a worker's consumption of the queue. */
  public interface Subscription extends AutoCloseable {
    /** Picks no more jobs. */
    void pause();

    /** Waits briefly for the running jobs, and then interrupts them. */
    @Override
    void close();
  }

  private final Database database;
  private final Sql sql;
  private final SchedulerClient client;

  public JobQueue(Database database) {
    this.database = database;
    sql = new Sql(database);
    Task<String> known = Tasks.oneTime(TASK, String.class).execute((job, context) -> {});
    client =
        SchedulerClient.Builder.create(database.dataSource(), known)
            .serializer(TEXT)
            .jdbcCustomization(new PostgreSqlJdbcCustomization(true, false))
            .build();
  }

  /** Appends jobs to the queue in order. Jobs that are already queued are skipped. */
  public void add(Map<JobId, String> dataByJob) {
    Instant now =
        sql.first("SELECT now()", row -> row.getObject(1, OffsetDateTime.class).toInstant())
            .orElseThrow();
    List<SchedulableInstance<?>> jobs = new ArrayList<>();
    dataByJob.forEach(
        (job, data) ->
            jobs.add(
                SchedulableInstance.of(
                    new TaskInstance<>(TASK, job.toString(), data),
                    now.plus(jobs.size(), ChronoUnit.MICROS))));
    try {
      try {
        client.scheduleBatch(jobs);
      } catch (FailedToScheduleBatchException someMayBeThere) {
        jobs.forEach(client::scheduleIfNotExists);
      }
    } catch (RuntimeException e) {
      throw DatabaseErrors.explain(database.name(), e);
    }
  }

  public Set<Lease> heldBy(long workerId) {
    return Set.copyOf(
        sql.list(
            "SELECT task_instance, version FROM scheduled_tasks WHERE picked_by = ?",
            row -> new Lease(JobId.parse(row.getString(1)), row.getLong(2)),
            Long.toString(workerId)));
  }

  /**
   * Begins to take jobs, on a thread for each slot.
   *
   * @param clock the database's time, since workers judge each other's heartbeats
   * @param play returns whether the job is finished. If not, it goes back to its place in the queue
   */
  public Subscription take(
      WorkerTable.Identity worker, InstantSource clock, Predicate<Picked> play) {
    Task<String> task =
        Tasks.custom(TASK, String.class)
            .onFailure(new FailureHandler.OnFailureRetryLater<>(RETRY))
            .onDeadExecution((dead, operations) -> reviveIfDue(dead, operations, clock))
            .execute(
                (job, context) -> {
                  Lease lease = new Lease(JobId.parse(job.getId()), context.getExecution().version);
                  return play.test(new Picked(lease, job.getData()))
                      ? new CompletionHandler.OnCompleteRemove<>()
                      : JobQueue::requeue;
                });
    Scheduler scheduler =
        Scheduler.create(database.dataSource(), task)
            .schedulerName(new SchedulerName.Fixed(Long.toString(worker.id())))
            .threads(worker.slots())
            // Fetch a job as soon as any slot is free, and prefetch none.
            .pollUsingLockAndFetch(Math.nextDown(1.0), 1)
            .pollingInterval(POLL)
            .heartbeatInterval(
                ObjectUtils.min(
                    worker.heartbeatTimeout().dividedBy(MISSED_HEARTBEATS), SLOWEST_HEARTBEAT))
            .missedHeartbeatsLimit(MISSED_HEARTBEATS)
            .failureLogging(LogLevel.ERROR, true)
            .shutdownMaxWait(RETRY)
            .clock(clock::instant)
            .serializer(TEXT)
            .jdbcCustomization(new WithoutDeclined(worker.id()))
            .build();
    scheduler.start();
    return new Subscription() {
      @Override
      public void pause() {
        scheduler.pause();
      }

      @Override
      public void close() {
        scheduler.stop();
      }
    };
  }

  /**
   * Requeues a job only if it is overdue by its own worker's heartbeat interval, which may be
   * longer than this worker's.
   */
  private void reviveIfDue(
      ExecutionComplete dead, ExecutionOperations<String> operations, InstantSource clock) {
    Execution job = dead.getExecution();
    Duration heartbeatTimeout =
        new WorkerTable(database).heartbeatTimeout(Long.parseLong(job.pickedBy));
    if (job.lastHeartbeat.plus(heartbeatTimeout).isBefore(clock.instant())) {
      requeue(dead, operations);
    }
  }

  private static void requeue(ExecutionComplete ended, ExecutionOperations<String> operations) {
    operations.reschedule(ended, ended.getExecution().executionTime);
  }

  /**
   * Filters out the jobs that this worker has declined, so that it can fetch the ones behind them.
   */
  private static final class WithoutDeclined extends PostgreSqlJdbcCustomization {
    private final long workerId;

    WithoutDeclined(long workerId) {
      super(/* useGenericLockAndFetch= */ true, /* persistTimestampInUTC= */ false);
      this.workerId = workerId;
    }

    @Override
    public String createGenericSelectForUpdateQuery(
        String table, int limit, String condition, boolean byPriority) {
      return super.createGenericSelectForUpdateQuery(
          table, limit, condition + DeclineTable.notDeclinedBy(workerId), byPriority);
    }
  }
}
