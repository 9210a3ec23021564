package kingmaker.arena.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.sql.Statement;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import javax.sql.DataSource;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.util.input.FailedException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * PostgreSQL's advisory locks, on a connection of their own. A restart of the server drops them,
 * and a network outage leaves them with a session that nobody can use. So they are watched, and
 * taken again.
 */
final class AdvisoryLocks {
  private static final long LOOK_EVERY = TimeUnit.MILLISECONDS.toNanos(500);
  private static final int ANSWER_SECONDS = 10;

  /** Advisory lock numbers are shared by the whole database, so each key includes the schema. */
  private static final String KEY = "(hashtext('kingmaker ' || current_schema()), ?)";

  /** Identifies a row of {@code pg_stat_activity}. A process id alone may be used again. */
  private static final String SESSION = "pid || ' ' || extract(epoch FROM backend_start)";

  private static final String NO_PRIVILEGE = "42501";
  private static final long SESSION_END_MS = 1000;

  private final String name;
  private final DataSource source;
  private final String initSql;
  private final Set<Integer> held = new HashSet<>();

  /** The last session that may hold locks. It can outlive its connection. */
  private String session = "";

  private @Nullable Connection connection;
  private @Nullable Thread watcher;
  private volatile boolean lost;
  private volatile boolean closed;

  AdvisoryLocks(String name, DataSource source, String initSql) {
    this.name = name;
    this.source = source;
    this.initSql = initSql;
  }

  synchronized Optional<Database.Lock> tryLock(int number) {
    try {
      if (held.contains(number) || !call(connected(), "pg_try_advisory_lock", number)) {
        return Optional.empty();
      }
    } catch (SQLException e) {
      disconnect();
      throw DatabaseErrors.explain(name, e);
    }
    held.add(number);
    if (watcher == null) {
      watcher = Threads.daemon("locks", this::watch);
    }
    return Optional.of(() -> release(number));
  }

  void requireHeld() {
    if (lost) {
      throw new FailedException(
          "while %s was out of reach, another run or server took this one's place, so this one stops"
              .formatted(name));
    }
  }

  synchronized void close() {
    closed = true;
    held.clear();
    disconnect();
  }

  private synchronized void release(int number) {
    try {
      if (held.remove(number) && connection != null) {
        call(connection, "pg_advisory_unlock", number);
      }
    } catch (SQLException gone) {
      disconnect();
    }
    lost &= !held.isEmpty();
  }

  private void watch() {
    while (!closed) {
      LockSupport.parkNanos(LOOK_EVERY);
      synchronized (this) {
        try {
          if (!held.isEmpty()) {
            connected();
          }
        } catch (SQLException stillUnreachable) {
          disconnect();
        }
      }
    }
  }

  /**
   * Returns a working connection. After reconnecting, it tries to take the old connection's locks
   * again.
   */
  private Connection connected() throws SQLException {
    if (connection != null && connection.isValid(ANSWER_SECONDS) && !lost) {
      return connection;
    }
    disconnect();
    Connection fresh = source.getConnection();
    connection = fresh;
    try (Statement statement = fresh.createStatement()) {
      statement.execute(initSql);
    }
    endOldSession(fresh);
    session = sessionOf(fresh);
    boolean all = true;
    for (int number : held) {
      all &= call(fresh, "pg_try_advisory_lock", number);
    }
    lost = !all;
    return fresh;
  }

  /**
   * Ends the previous session, so that its locks are not mistaken for another process's.
   *
   * @throws SQLTransientConnectionException if it has not ended yet
   */
  private void endOldSession(Connection fresh) throws SQLException {
    long start = System.nanoTime();
    while (!session.isEmpty() && selectOldSession(fresh, "pid")) {
      if (System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(SESSION_END_MS)) {
        throw new SQLTransientConnectionException("it still keeps a session that was cut off");
      }
      try {
        selectOldSession(fresh, "pg_terminate_backend(pid)");
      } catch (SQLException e) {
        // Without the privilege, the server's keep-alives end the session.
        if (!NO_PRIVILEGE.equals(e.getSQLState())) {
          throw e;
        }
      }
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(SESSION_END_MS / 20));
    }
  }

  /** Evaluates an expression on the previous session's row, and returns whether there is one. */
  private boolean selectOldSession(Connection on, String expression) throws SQLException {
    try (PreparedStatement statement =
        on.prepareStatement(
            "SELECT " + expression + " FROM pg_stat_activity WHERE " + SESSION + " = ?")) {
      statement.setString(1, session);
      try (ResultSet rows = statement.executeQuery()) {
        return rows.next();
      }
    }
  }

  private static String sessionOf(Connection on) throws SQLException {
    try (Statement statement = on.createStatement();
        ResultSet row =
            statement.executeQuery(
                "SELECT " + SESSION + " FROM pg_stat_activity WHERE pid = pg_backend_pid()")) {
      return row.next() ? Objects.requireNonNullElse(row.getString(1), "") : "";
    }
  }

  private void disconnect() {
    try {
      if (connection != null) {
        connection.close();
      }
    } catch (SQLException e) {
      LoggerFactory.getLogger(AdvisoryLocks.class).debug("The connection was already lost", e);
    }
    connection = null;
  }

  private static boolean call(Connection on, String function, int number) throws SQLException {
    try (PreparedStatement statement = on.prepareStatement("SELECT " + function + KEY)) {
      statement.setInt(1, number);
      try (ResultSet answer = statement.executeQuery()) {
        return answer.next() && answer.getBoolean(1);
      }
    }
  }
}
