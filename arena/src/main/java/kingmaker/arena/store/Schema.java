package kingmaker.arena.store;

import javax.sql.DataSource;
import org.flywaydb.core.Flyway;
import org.jdbi.v3.core.Handle;

/** The version of the tables. Flyway is only loaded when there is something to migrate. */
final class Schema {
  /** The number of the last file in each folder of {@code db}. */
  static final int LATEST = 9;

  private Schema() {}

  /** Returns the number of the last migration in the history table, or 0. */
  static int version(Handle handle, String history) {
    return handle
        .select(
            "SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM " + history + " WHERE success")
        .mapTo(int.class)
        .one();
  }

  static void migrate(DataSource source, String folder, String history) {
    Flyway.configure()
        .dataSource(source)
        .locations("classpath:db/" + folder)
        .table(history)
        .group(true)
        .load()
        .migrate();
  }
}
