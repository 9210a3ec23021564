package kingmaker.arena.store;

import java.sql.SQLException;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import kingmaker.arena.bot.process.OwnCommandLine;
import kingmaker.arena.util.input.BadInputException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A database in one schema of a PostgreSQL server. */
final class Postgres implements Backend {
  /** Not Flyway's usual name, so that another program's tables are never taken for ours. */
  private static final String HISTORY = "kingmaker_schema_history";

  /** Sets keep-alives, so that the server releases a vanished machine's locks within a minute. */
  private static final String INIT_SQL =
      "SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 10;"
          + " SET tcp_keepalives_count = 3";

  private final String name;
  private final DataSource source;
  private final AdvisoryLocks locks;

  private Postgres(String name, DataSource source) {
    this.name = name;
    this.source = source;
    locks = new AdvisoryLocks(name, source, INIT_SQL);
  }

  /** Checks, without changing it, that the schema can be reached, and is ours or empty. */
  static Postgres connect(PostgresUrl url) {
    OwnCommandLine.hidePasswords();
    Postgres server = new Postgres(url.toString(), url.dataSource());
    try (Handle handle = Jdbi.open(server.source.getConnection())) {
      server.requireUsable(handle);
    } catch (SQLException | RuntimeException e) {
      throw DatabaseErrors.explain(server.name, e);
    }
    return server;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public DataSource dataSource() {
    return source;
  }

  @Override
  public String initSql() {
    return INIT_SQL;
  }

  @Override
  public int version(Handle handle) {
    return tables(handle).contains(HISTORY) ? Schema.version(handle, HISTORY) : 0;
  }

  @Override
  public void migrate(Handle handle) {
    Schema.migrate(name, source, "postgresql", HISTORY);
  }

  @Override
  public Optional<Database.Lock> tryLock(long number) {
    return locks.tryLock(Math.toIntExact(number));
  }

  @Override
  public void requireLocks() {
    locks.requireHeld();
  }

  /** PostgreSQL cannot store a NUL in text, so it is replaced by the Unicode symbol for NUL. */
  @Override
  public String storable(String text) {
    return text.replace('\0', '\u2400');
  }

  @Override
  public void close() {
    locks.close();
  }

  private void requireUsable(Handle handle) {
    if (handle.select("SELECT current_schema() IS NULL").mapTo(boolean.class).one()) {
      throw new BadInputException(
          name + " has no schema that this user may use: create it, or check currentSchema");
    }
    String encoding = handle.select("SHOW server_encoding").mapTo(String.class).one();
    if (!encoding.matches("UTF8|SQL_ASCII")) {
      throw new BadInputException(
          "%s keeps text as %s, which can't hold every name. Make one with: createdb -T template0 -E UTF8"
              .formatted(name, encoding));
    }
    List<String> tables = tables(handle);
    if (!tables.isEmpty() && !tables.contains(HISTORY)) {
      throw Schema.foreign(name);
    }
  }

  private static List<String> tables(Handle handle) {
    return handle
        .select("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")
        .mapTo(String.class)
        .list();
  }
}
