package kingmaker.arena.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.sqlite.SQLiteConnection;

/**
 * Keeps each SQLite connection's latest prepared statements, since preparing a simple query takes
 * longer than running it. PostgreSQL's driver has a cache of its own.
 */
final class StatementCache {
  static final int SIZE = 64;

  /** By connection and text, the least recently used first. One thread has a connection at once. */
  private final Map<SQLiteConnection, Map<String, PreparedStatement>> idle =
      new ConcurrentHashMap<>();

  interface Use<T> {
    T with(PreparedStatement statement) throws SQLException;
  }

  /** {@code use} must close its result set. It may run the same query meanwhile. */
  <T> T run(Connection connection, String query, Use<T> use) throws SQLException {
    if (!connection.isWrapperFor(SQLiteConnection.class)) {
      try (PreparedStatement statement = connection.prepareStatement(query)) {
        return use.with(statement);
      }
    }
    // The pool closes the statements that were prepared through its wrapper.
    SQLiteConnection sqlite = connection.unwrap(SQLiteConnection.class);
    Map<String, PreparedStatement> kept = statementsOf(sqlite);
    PreparedStatement known = kept.remove(query);
    PreparedStatement statement = known != null ? known : sqlite.prepareStatement(query);
    PreparedStatement unwanted = statement;
    try {
      T result = use.with(statement);
      statement.clearParameters();
      unwanted = kept.put(query, statement);
      if (kept.size() > SIZE) {
        unwanted = kept.remove(kept.keySet().iterator().next());
      }
      return result;
    } finally {
      if (unwanted != null) {
        unwanted.close();
      }
    }
  }

  private Map<String, PreparedStatement> statementsOf(SQLiteConnection connection) {
    if (!idle.containsKey(connection)) {
      // Closing a connection has closed its statements.
      idle.keySet().removeIf(old -> old.getDatabase().isClosed());
    }
    return idle.computeIfAbsent(connection, unused -> new LinkedHashMap<>());
  }
}
