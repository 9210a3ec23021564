package kingmaker.arena.store;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.HikariDataSource;
import java.sql.SQLException;
import java.sql.Types;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.AbstractArgumentFactory;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.config.ConfigRegistry;

/** The connections of a database that threads share. A thread's nested work uses the same one. */
final class ConnectionPool implements AutoCloseable {
  /** How long to wait for a connection before the server counts as unreachable. */
  private static final long SERVER_WAIT_MS = 5000;

  private final HikariDataSource connections;
  private final Jdbi jdbi;

  /**
   * Serialises writes, so that no write has to allow for a concurrent one. SQLite does that too,
   * but its waiting writers poll, in no fair order.
   */
  private final ReentrantLock writer = new ReentrantLock(true);

  ConnectionPool(Backend backend, int size, String initSql) {
    HikariConfig config = new HikariConfig();
    config.setDataSource(backend.dataSource());
    config.setPoolName("store");
    config.setMaximumPoolSize(size);
    config.setMinimumIdle(1);
    config.setConnectionInitSql(initSql);
    if (backend instanceof Postgres) {
      config.setConnectionTimeout(SERVER_WAIT_MS);
      config.setInitializationFailTimeout(-1);
    }
    connections = new HikariDataSource(config);
    jdbi = Jdbi.create(connections);
    jdbi.registerArgument(
        new AbstractArgumentFactory<String>(Types.VARCHAR) {
          @Override
          protected Argument build(String text, ConfigRegistry unused) {
            return (place, statement, context) ->
                statement.setString(place, backend.storable(text));
          }
        });
  }

  DataSource dataSource() {
    return connections;
  }

  <T> T read(Database.Work<T> work) throws SQLException {
    return jdbi.withHandle(work::with);
  }

  /** Returns whether this thread is in a transaction or a query, and so has its own snapshot. */
  boolean isInUseByThisThread() {
    return jdbi.getHandleScope().get() != null;
  }

  <T> T inTurn(Supplier<T> transaction) {
    writer.lock();
    try {
      return transaction.get();
    } finally {
      writer.unlock();
    }
  }

  @Override
  public void close() {
    connections.close();
  }
}
