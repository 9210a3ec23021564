package kingmaker.arena.store;

import java.io.Closeable;
import java.util.Optional;
import javax.sql.DataSource;
import org.jdbi.v3.core.Handle;

/** What differs between SQLite and PostgreSQL, for one opening of a database. */
sealed interface Backend extends Closeable permits Sqlite, Postgres {
  static Backend at(String location) {
    return PostgresUrl.isOne(location)
        ? Postgres.connect(PostgresUrl.parse(location, System.getenv()))
        : new Sqlite(location);
  }

  /** Returns the database's name for messages, without any password. */
  String name();

  DataSource dataSource();

  /** Returns the statement that sets up each pooled connection. */
  String initSql();

  /** Returns the number of the last migration that was applied, or 0. */
  int version(Handle handle);

  /** Applies the missing migrations. A process may be killed anywhere in here. */
  void migrate(Handle handle);

  /**
   * Takes the lock with this number, unless it is held already. A lock is released when its process
   * dies.
   */
  Optional<Database.Lock> tryLock(long number);

  /** Throws if a lock that was taken has passed to another process. */
  default void requireLocks() {}

  /** Replaces characters that this database cannot store. */
  default String storable(String text) {
    return text;
  }
}
