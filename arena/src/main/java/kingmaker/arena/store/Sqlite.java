package kingmaker.arena.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javax.sql.DataSource;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** A database in a SQLite file. */
final class Sqlite implements Backend {
  private static final String HISTORY = "flyway_schema_history";

  private final String location;
  private final SqliteFile file;
  private final DataSource source;

  Sqlite(String location) {
    this(location, SqliteFile::dataSource);
  }

  private Sqlite(String location, Function<SqliteFile, DataSource> connect) {
    this.location = location;
    file = SqliteFile.open(path(location));
    source = connect.apply(file);
  }

  /** Opens a file for one connection, which only reads. */
  static Sqlite onFullDisk(String location) {
    return new Sqlite(location, SqliteFile::fullDiskSource);
  }

  static Path path(String location) {
    // A URL, or psql's list of settings, may hold a password, so the message leaves it out.
    if (location.matches("(?is)(jdbc:|[a-z][a-z0-9+]+://|(.*\\s)?(host|dbname|password)=).*")) {
      throw new BadInputException(
          "a database is a SQLite file, or a URL such as " + PostgresUrl.EXAMPLE);
    }
    try {
      return Path.of(location);
    } catch (InvalidPathException e) {
      throw new BadInputException("--db " + location + " is not a file name: " + e.getReason(), e);
    }
  }

  /** Returns whether a file needs a migration that this user may not write. */
  static boolean isOutdatedArchive(String location) {
    Path path = path(location).toAbsolutePath();
    if (Files.isWritable(path) && Files.isWritable(path.resolveSibling("."))) {
      return false;
    }
    try (Sqlite archive = new Sqlite(location);
        Handle handle = Jdbi.create(archive.source).open()) {
      return archive.version(handle) < Schema.LATEST;
    } catch (IOException | RuntimeException e) {
      throw DatabaseErrors.explain(location, e);
    }
  }

  @Override
  public String name() {
    return location;
  }

  @Override
  public DataSource dataSource() {
    return source;
  }

  @Override
  public String initSql() {
    return "PRAGMA foreign_keys = ON";
  }

  @Override
  public int version(Handle handle) {
    String tables = "SELECT count(*) FROM sqlite_master WHERE name = ?";
    return handle.select(tables, HISTORY).mapTo(int.class).one() == 0
        ? 0
        : Schema.version(handle, HISTORY);
  }

  @Override
  public void migrate(Handle handle) {
    // Write the application id first, while writes still go straight to the main file.
    handle.execute("PRAGMA application_id = " + SqliteFile.APPLICATION_ID);
    handle.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
    Schema.migrate(location, source, "sqlite", HISTORY);
  }

  @Override
  public Optional<Database.Lock> tryLock(long number) {
    try {
      return file.tryLock(number).map(held -> () -> release(held));
    } catch (IOException e) {
      throw new FailedException(
          "cannot create " + location + "-lock: " + IoProblems.describe(e), e);
    }
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  private static void release(FileLock lock) {
    try {
      lock.release();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
