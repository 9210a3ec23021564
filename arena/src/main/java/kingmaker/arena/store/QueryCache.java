package kingmaker.arena.store;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import java.util.function.Supplier;
import javax.sql.DataSource;

/**
 * Keeps the results of small queries on a SQLite file until the next commit by any process, so a
 * result is never out of date. SQLite's {@code data_version} changes when another connection
 * commits, and this class reads it on a connection that never writes.
 */
final class QueryCache implements AutoCloseable {
  private static final int SIZE = 5000;

  private record Result(long version, List<?> rows) {}

  private final Cache<Object, Result> results =
      Caffeine.newBuilder().maximumSize(SIZE).executor(Runnable::run).build();
  private final Connection connection;
  private final StatementCache statements;

  QueryCache(DataSource file, StatementCache statements) throws SQLException {
    connection = file.getConnection();
    this.statements = statements;
  }

  /** Equal keys must stand for the same query, with rows of the same immutable type. */
  @SuppressWarnings("unchecked")
  <T> List<T> get(Object key, Supplier<List<T>> query) throws SQLException {
    // The version is read first, so that a commit during the query makes its result outdated.
    long version = version();
    Result result = results.getIfPresent(key);
    if (result == null || result.version() != version) {
      result = new Result(version, List.copyOf(query.get()));
      results.put(key, result);
    }
    return (List<T>) result.rows();
  }

  @Override
  public synchronized void close() throws SQLException {
    connection.close();
  }

  private synchronized long version() throws SQLException {
    return statements.run(connection, "PRAGMA data_version", QueryCache::number);
  }

  private static long number(PreparedStatement statement) throws SQLException {
    try (ResultSet row = statement.executeQuery()) {
      row.next();
      return row.getLong(1);
    }
  }
}
