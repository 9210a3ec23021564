package kingmaker.arena.store;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.sql.DataSource;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import org.jspecify.annotations.Nullable;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteDataSource;

/**
 * A database file and the lock file beside it. A process has one of these for each path, since
 * closing any descriptor of a file drops all the locks that the process has on it.
 */
final class SqliteFile {
  /** "King", in the header field that SQLite keeps for this. */
  static final int APPLICATION_ID = 0x4B696E67;

  private static final String MAGIC = "SQLite format 3\0";
  private static final int HEADER_BYTES = 100;
  private static final int APPLICATION_ID_AT = 68;
  private static final int BUSY_TIMEOUT_MS = 60_000;
  private static final Map<Path, SqliteFile> OPEN = new HashMap<>();

  private final Path path;
  private int users;
  private @Nullable FileChannel locks;

  private SqliteFile(Path path) {
    this.path = path;
  }

  /** Checks, without changing it, that the file is ours, empty or absent. */
  static SqliteFile open(Path given) {
    NativeLibrary.load();
    try {
      Path absolute = given.toAbsolutePath();
      if (Files.isDirectory(absolute)) {
        throw new BadInputException(given + " is a folder: name a database file with --db");
      }
      Path folder = absolute.resolveSibling(".").toRealPath();
      Path path =
          Files.exists(absolute) ? absolute.toRealPath() : folder.resolve(absolute.getFileName());
      synchronized (OPEN) {
        if (!OPEN.containsKey(path) && !isOursOrEmpty(path)) {
          throw new BadInputException(
              given
                  + " is not a Kingmaker database, and was left as it is. Name another with --db");
        }
        SqliteFile file = OPEN.computeIfAbsent(path, SqliteFile::new);
        file.users++;
        return file;
      }
    } catch (IOException e) {
      throw new BadInputException(
          "cannot open the database " + given + ": " + IoProblems.describe(e), e);
    }
  }

  DataSource dataSource() {
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_TIMEOUT_MS);
    config.setSynchronous(SQLiteConfig.SynchronousMode.FULL);
    config.setTransactionMode(SQLiteConfig.TransactionMode.IMMEDIATE);
    config.setGetGeneratedKeys(false);
    SQLiteDataSource source = new FullSyncDataSource(config);
    // Reading a write-ahead database needs side files, unless it is opened as immutable.
    boolean archived =
        Files.exists(path)
            && !Files.isWritable(path.resolveSibling("."))
            && !Files.exists(sibling("-wal"));
    source.setUrl(url(archived));
    return source;
  }

  /**
   * Returns a source of one connection at a time, which reads without any room on the disk. It
   * keeps the write-ahead log's index in memory, for which SQLite locks out all other connections.
   */
  DataSource fullDiskSource() {
    // Any setting that reads the file could be applied first, and would then need the index on
    // disk.
    SQLiteConfig config = new SQLiteConfig();
    config.setBusyTimeout(BUSY_TIMEOUT_MS);
    config.setLockingMode(SQLiteConfig.LockingMode.EXCLUSIVE);
    SQLiteDataSource source = new SQLiteDataSource(config);
    // If not even an empty log could be created, nobody can write and the main file has everything.
    source.setUrl(url(!Files.exists(sibling("-wal"))));
    return source;
  }

  /**
   * Takes the lock with this number, unless it is held already. A lock is released when its process
   * dies.
   */
  synchronized Optional<FileLock> tryLock(long number) throws IOException {
    if (locks == null) {
      locks = FileChannel.open(sibling("-lock"), CREATE, WRITE);
    }
    try {
      return Optional.ofNullable(locks.tryLock(number, 1, false));
    } catch (OverlappingFileLockException heldByThisProcess) {
      return Optional.empty();
    }
  }

  void close() throws IOException {
    synchronized (OPEN) {
      if (--users == 0) {
        OPEN.remove(path);
        if (locks != null) {
          locks.close();
        }
      }
    }
  }

  /** SQLite refuses a URI with a host, so the host of a Windows share moves into the path. */
  static String sqliteUri(URI file) {
    String host = file.getRawAuthority();
    return host == null ? file.toString() : "file:////" + host + file.getRawPath();
  }

  private String url(boolean immutable) {
    return "jdbc:sqlite:" + sqliteUri(path.toUri()) + (immutable ? "?immutable=1" : "");
  }

  private Path sibling(String suffix) {
    return path.resolveSibling(path.getFileName() + suffix);
  }

  private static boolean isOursOrEmpty(Path path) throws IOException {
    if (!OperatingSystem.current().isFile(path)) {
      return !Files.exists(path);
    }
    try (InputStream in = Files.newInputStream(path)) {
      byte[] header = in.readNBytes(HEADER_BYTES);
      return header.length == 0
          || (header.length == HEADER_BYTES
              && new String(header, US_ASCII).startsWith(MAGIC)
              && ByteBuffer.wrap(header).getInt(APPLICATION_ID_AT) == APPLICATION_ID);
    }
  }
}
