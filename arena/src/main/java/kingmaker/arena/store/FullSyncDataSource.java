package kingmaker.arena.store;

import java.sql.SQLException;
import java.sql.Statement;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;
import org.sqlite.SQLiteDataSource;

/**
 * Makes commits outlast a power cut on macOS, where an ordinary sync leaves them in the drive's
 * cache. Other systems ignore the setting. The driver's {@code enableFullSync} has no effect, since
 * it misspells the pragma.
 */
final class FullSyncDataSource extends SQLiteDataSource {
  FullSyncDataSource(SQLiteConfig config) {
    super(config);
  }

  @Override
  public SQLiteConnection getConnection(String username, String password) throws SQLException {
    SQLiteConnection connection = super.getConnection(username, password);
    try (Statement statement = connection.createStatement()) {
      statement.execute("PRAGMA fullfsync = ON");
    } catch (SQLException e) {
      connection.close();
      throw e;
    }
    return connection;
  }
}
