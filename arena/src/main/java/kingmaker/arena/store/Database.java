package kingmaker.arena.store;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.sql.DataSource;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jspecify.annotations.Nullable;

/**
 * A database of tournaments, in a SQLite file or on a PostgreSQL server. A file is for one thread
 * at a time, unless it comes from {@link #openShared}. A {@link GameTable} is always for one
 * thread.
 */
public final class Database implements AutoCloseable {
  /**
   * The numbers of special locks. A tournament's lock number is its id, which never equals these.
   */
  private static final long MIGRATION_LOCK = 0;

  private static final long SERVER_LOCK = Integer.MAX_VALUE;

  private static final int CONNECTIONS = 16;

  /** Kept low, since PostgreSQL allows 100 connections by default. */
  private static final int WORKER_CONNECTIONS = 2;

  final StatementCache statements = new StatementCache();
  private final Backend backend;
  private @Nullable Handle handle;
  private @Nullable ConnectionPool pool;
  private @Nullable QueryCache queries;

  interface Work<T> {
    T with(Handle handle) throws SQLException;
  }

  /** A lock that is released when it is closed, or when its process dies. */
  public interface Lock extends AutoCloseable {
    @Override
    void close();
  }

  private Database(Backend backend) {
    this.backend = backend;
  }

  /**
   * Opens a database that must exist, to read it. That works on a full disk. An old one that cannot
   * be written is migrated in a copy.
   */
  public static Database open(String location) {
    if (!isUrl(location)
        && Sqlite.path(location).toFile().length() == 0
        && !Files.isDirectory(Sqlite.path(location))) {
      throw new BadInputException(
          "there is no database " + location + ": run a tournament first, or name one with --db");
    }
    if (!isUrl(location)) {
      Database file = openFile(location);
      // A large sort would otherwise need room in the temporary folder.
      file.read(sql -> sql.execute("PRAGMA temp_store = MEMORY"));
      return file;
    }
    return open(
        location,
        database -> {
          database.poolIfOnServer();
          if (database.version() == 0) {
            throw new BadInputException(database.name() + " is empty: run a tournament first");
          }
          database.bringUpToDate();
        });
  }

  /** Opens a database, and creates or migrates its tables as needed. */
  public static Database openOrCreate(String location) {
    return open(location, Database::connectAndMigrate);
  }

  /** Like {@link #openOrCreate}, for any number of threads. Reading never waits for writing. */
  public static Database openShared(String location) {
    return open(
        location,
        database -> {
          database.connectAndMigrate();
          database.poolAndCacheIfSqlite();
        });
  }

  /**
   * Opens a PostgreSQL database for a worker. A worker may create the tables, but never migrates
   * them, since a coordinator may be using them. PostgreSQL rolls back a transaction that is idle
   * for {@code idleTimeoutMs}.
   */
  public static Database openForWorker(String url, long idleTimeoutMs) {
    requireUrl(url, "a worker");
    return open(
        url,
        database -> {
          String timeout = "; SET idle_in_transaction_session_timeout = " + idleTimeoutMs;
          database.pool =
              new ConnectionPool(
                  database.backend, WORKER_CONNECTIONS, database.backend.initSql() + timeout);
          int version = database.version();
          if (version != 0 && version != Schema.LATEST) {
            throw new BadInputException(
                "this worker is refused: %s is of %s Kingmaker (its tables are version %s, not %s). Run the same version everywhere"
                    .formatted(
                        database.name(),
                        version > Schema.LATEST ? "a newer" : "an older",
                        version,
                        Schema.LATEST));
          }
          database.bringUpToDate();
        });
  }

  /** Returns whether a location is that of a PostgreSQL database. */
  public static boolean isUrl(String location) {
    return PostgresUrl.isOne(location);
  }

  /** Refuses a SQLite location. {@code user} names the command or option that needs PostgreSQL. */
  public static void requireUrl(String location, String user) {
    if (!isUrl(location)) {
      throw new BadInputException(
          "%s needs PostgreSQL, which machines can share: give --db %s. 'kingmaker copy' moves a SQLite file there"
              .formatted(user, PostgresUrl.EXAMPLE));
    }
  }

  /** Returns a location as it may be shown: without any password. */
  public static String nameOf(String location) {
    return isUrl(location) ? PostgresUrl.parse(location, System.getenv()).toString() : location;
  }

  /** Returns the location without any password. */
  public String name() {
    return backend.name();
  }

  public boolean isOnServer() {
    return backend instanceof Postgres;
  }

  public TournamentTable tournaments() {
    return new TournamentTable(this);
  }

  public GameTable games(Edition edition) {
    return new GameTable(this, edition);
  }

  /** Takes the lock that allows only one competition server on this database. */
  public Lock claimForServer() {
    return tryLock(SERVER_LOCK)
        .orElseThrow(
            () ->
                new FailedException(
                    "another server is using " + name() + ". Stop it, or name another with --db"));
  }

  /** Runs the work in one transaction. */
  public void atomically(Runnable work) {
    write(
        ignored -> {
          work.run();
          return true;
        });
  }

  /** Runs the work in one transaction, and returns its result. */
  public <T> T inTransaction(Supplier<T> work) {
    return write(ignored -> work.get());
  }

  @Override
  public void close() {
    try {
      if (queries != null) {
        queries.close();
      }
      if (pool != null) {
        pool.close();
      }
      if (handle != null) {
        handle.close();
      }
      backend.close();
    } catch (IOException | SQLException | RuntimeException e) {
      throw DatabaseErrors.explain(name(), e);
    }
  }

  <T> T read(Work<T> work) {
    try {
      if (pool != null) {
        return pool.read(work);
      }
      if (handle == null) {
        handle = Jdbi.create(backend.dataSource()).open();
      }
      return work.with(handle);
    } catch (SQLException | RuntimeException e) {
      throw DatabaseErrors.explain(name(), e);
    }
  }

  /** Runs a query, unless the {@link QueryCache} of a shared file has its current result. */
  <T> List<T> cached(Object key, Supplier<List<T>> query) {
    if (queries == null || Objects.requireNonNull(pool).isInUseByThisThread()) {
      return query.get();
    }
    try {
      return queries.get(key, query);
    } catch (SQLException e) {
      throw DatabaseErrors.explain(name(), e);
    }
  }

  /**
   * Reads rows that may not fit in memory. PostgreSQL sends them in parts only in a transaction.
   */
  <T> T stream(Work<T> work) {
    return read(open -> isOnServer() ? open.inTransaction(work::with) : work.with(open));
  }

  <T> T write(Work<T> work) {
    backend.requireLocks();
    Supplier<T> transaction = () -> read(open -> open.inTransaction(work::with));
    return pool == null ? transaction.get() : pool.inTurn(transaction);
  }

  Optional<Lock> tryLock(long number) {
    return backend.tryLock(number);
  }

  /**
   * Replaces characters that this database cannot store, for statements that are bound without
   * Jdbi.
   */
  String storable(String text) {
    return backend.storable(text);
  }

  /** Returns the pool of connections to PostgreSQL. */
  DataSource dataSource() {
    return Objects.requireNonNull(pool).dataSource();
  }

  private static Database openFile(String location) {
    try {
      if (!Sqlite.isOutdatedArchive(location)) {
        return openOrCreate(location);
      }
    } catch (FailedException e) {
      if (!DatabaseErrors.mayLackRoom(e)) {
        throw e;
      }
      Database database = new Database(Sqlite.onFullDisk(location));
      boolean current = false;
      try {
        current = database.isCurrent();
        if (current) {
          return database;
        }
      } finally {
        if (!current) {
          database.close();
        }
      }
    }
    return openOrCreate(Backup.scratchCopy(location).toString());
  }

  private static Database open(String location, Consumer<Database> setUp) {
    Preloader.await();
    Database database = new Database(Backend.at(location));
    try {
      setUp.accept(database);
      return database;
    } catch (RuntimeException e) {
      database.close();
      throw e;
    }
  }

  /** Uses a pool on PostgreSQL, so that connections are replaced after the server restarts. */
  private void poolIfOnServer() {
    if (isOnServer()) {
      pool = new ConnectionPool(backend, CONNECTIONS, backend.initSql());
    }
  }

  private void connectAndMigrate() {
    poolIfOnServer();
    bringUpToDate();
  }

  private void poolAndCacheIfSqlite() {
    if (isOnServer()) {
      return;
    }
    pool = new ConnectionPool(backend, CONNECTIONS, backend.initSql());
    try {
      queries = new QueryCache(backend.dataSource(), statements);
    } catch (SQLException e) {
      throw DatabaseErrors.explain(name(), e);
    }
  }

  private int version() {
    return read(backend::version);
  }

  private void bringUpToDate() {
    if (isCurrent()) {
      return;
    }
    Optional<Lock> lock = tryLock(MIGRATION_LOCK);
    for (; lock.isEmpty(); lock = tryLock(MIGRATION_LOCK)) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(20));
    }
    try {
      if (!isCurrent()) {
        read(
            open -> {
              backend.migrate(open);
              return true;
            });
      }
    } finally {
      lock.get().close();
    }
  }

  private boolean isCurrent() {
    int version = version();
    if (version > Schema.LATEST) {
      throw new BadInputException(
          ("%s was written by a newer Kingmaker (its tables are version %s, and this one knows"
                  + " %s), and was left as it is. Upgrade, or name another with --db")
              .formatted(name(), version, Schema.LATEST));
    }
    return version == Schema.LATEST;
  }
}
