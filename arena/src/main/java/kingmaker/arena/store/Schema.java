package kingmaker.arena.store;

import java.sql.SQLException;
import javax.sql.DataSource;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.flywaydb.core.Flyway;
import org.flywaydb.core.api.CoreErrorCode;
import org.flywaydb.core.api.FlywayException;
import org.jdbi.v3.core.Handle;

/** The version of the tables. Flyway is only loaded when there is something to migrate. */
final class Schema {
  /** The number of the last file in each folder of {@code db}. */
  static final int LATEST = 10;

  private Schema() {}

  /** Returns the number of the last migration in the history table, or 0. */
  static int version(Handle handle, String history) {
    return handle
        .select(
            "SELECT coalesce(max(CAST(version AS INTEGER)), 0) FROM " + history + " WHERE success")
        .mapTo(int.class)
        .one();
  }

  /** {@code name} is the database's name for messages. */
  static void migrate(String name, DataSource source, String folder, String history) {
    try {
      Flyway.configure()
          .dataSource(source)
          .locations("classpath:db/" + folder)
          .table(history)
          .group(true)
          .load()
          .migrate();
    } catch (FlywayException e) {
      throw explain(name, e);
    }
  }

  /** Returns the refusal of a database that holds another program's objects. */
  static BadInputException foreign(String name) {
    return new BadInputException(
        name
            + " is not a Kingmaker database: it holds other tables, views, types or functions, and"
            + " was left as it is. Name an empty one"
            + (PostgresUrl.isOne(name) ? ", or an empty schema with currentSchema=NAME" : ""));
  }

  private static RuntimeException explain(String name, FlywayException failure) {
    if (failure.getErrorCode() == CoreErrorCode.NON_EMPTY_SCHEMA_WITHOUT_SCHEMA_HISTORY_TABLE) {
      return foreign(name);
    }
    if (ExceptionUtils.indexOfType(failure, SQLException.class) >= 0) {
      return DatabaseErrors.explain(name, failure);
    }
    return new FailedException(
        "cannot bring the tables of %s up to date, so they were left as they are: %s"
            .formatted(name, failure.getMessage()),
        failure);
  }
}
