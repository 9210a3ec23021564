package kingmaker.arena.store;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.ThrowableProxy;
import ch.qos.logback.core.AppenderBase;
import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.kagkarlsson.scheduler.Scheduler;
import com.github.kagkarlsson.scheduler.exceptions.ExecutionException;
import java.time.Duration;
import kingmaker.arena.util.input.Failures;
import kingmaker.arena.util.text.UserLog;
import org.slf4j.LoggerFactory;

/**
 * Turns db-scheduler's errors into warnings for the user. It catches whatever its threads throw,
 * and gives the cause only to its log.
 */
public final class SchedulerErrors extends AppenderBase<ILoggingEvent> implements AutoCloseable {
  /** The scheduler polls several times a second, and an error would repeat as often. */
  private static final Duration REPEAT_AFTER = Duration.ofMinutes(5);

  private final Logger logger = (Logger) LoggerFactory.getLogger(Scheduler.class.getPackageName());
  private final Cache<String, Boolean> reported =
      Caffeine.newBuilder().expireAfterWrite(REPEAT_AFTER).executor(Runnable::run).build();
  private final UserLog log;
  private final String database;

  private SchedulerErrors(UserLog log, String database) {
    this.log = log;
    this.database = database;
  }

  /** Reports errors until it is closed. */
  public static SchedulerErrors reportTo(UserLog log, String database) {
    SchedulerErrors errors = new SchedulerErrors(log, database);
    if (!errors.logger.isErrorEnabled()) {
      errors.logger.setLevel(Level.ERROR);
    }
    errors.setContext(errors.logger.getLoggerContext());
    errors.start();
    errors.logger.addAppender(errors);
    return errors;
  }

  @Override
  public void close() {
    logger.detachAppender(this);
    stop();
  }

  @Override
  protected void append(ILoggingEvent event) {
    if (!event.getLevel().isGreaterOrEqual(Level.ERROR)
        || !(event.getThrowableProxy() instanceof ThrowableProxy thrown)) {
      return;
    }
    if (thrown.getThrowable() instanceof ExecutionException) {
      // The job was cancelled, or given to another worker, while this one held it.
      return;
    }
    Throwable cause =
        thrown.getThrowable() instanceof Exception e
            ? DatabaseErrors.explain(database, e)
            : thrown.getThrowable();
    String text = Failures.describe(cause);
    // DatabaseRetry reports an outage.
    if (!(cause instanceof UnreachableException)
        && reported.asMap().putIfAbsent(text, true) == null) {
      log.warning("the job queue failed, and will try again: " + text);
    }
  }
}
