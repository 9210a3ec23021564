package kingmaker.arena.store;

import java.io.File;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.sql.SQLException;
import java.util.List;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;

/** Copies a database as it is at one moment, while others go on writing to it. */
public final class Backup {
  private static final List<String> SUFFIXES = List.of("", "-journal", "-wal", "-shm", "-lock");

  private Backup() {}

  /**
   * Writes a SQLite file that only its owner can read. The file gets its final name only when it is
   * complete, checked and flushed to disk. A SQLite original is not migrated, so this can come
   * before an upgrade.
   */
  public static void write(String location, Path target) {
    boolean onServer = Database.isUrl(location);
    if (!onServer && !Files.exists(Sqlite.path(location))) {
      throw new BadInputException("there is no database " + location + ": name one with --db");
    }
    requireFree(target);
    Path draft = draftFor(target);
    try {
      try {
        if (onServer) {
          copyFromServer(location, draft);
        } else {
          run(
              Sqlite.path(location),
              location,
              sql -> sql.execute("VACUUM INTO ?", draft.toString()));
        }
      } catch (FailedException e) {
        throw new FailedException("no backup was made in " + target + ": " + rootMessage(e), e);
      }
      String verdict = run(draft, target.toString(), Backup::enableWalAndCheck);
      if (!verdict.equals("ok")) {
        throw new FailedException("no backup was made, as the copy is damaged: " + verdict);
      }
      force(draft);
      publish(draft, target);
    } catch (FileAlreadyExistsException e) {
      throw taken(target);
    } catch (IOException e) {
      throw new FailedException("cannot write " + target + ": " + IoProblems.describe(e), e);
    } finally {
      for (String suffix : SUFFIXES) {
        FileUtils.deleteQuietly(Path.of(draft + suffix).toFile());
      }
    }
  }

  /** Returns a copy that is deleted when this process ends. */
  static Path scratchCopy(String location) {
    try {
      Path folder = Files.createTempDirectory("kingmaker-archive");
      Path copy = folder.resolve(Sqlite.path(location).getFileName());
      folder.toFile().deleteOnExit();
      SUFFIXES.forEach(suffix -> new File(copy + suffix).deleteOnExit());
      write(location, copy);
      return copy;
    } catch (IOException e) {
      throw new FailedException("cannot make a temporary folder: " + IoProblems.describe(e), e);
    }
  }

  private static void copyFromServer(String url, Path draft) {
    try (Database from = Database.open(url);
        Database to = Database.openOrCreate(draft.toString())) {
      DatabaseCopier.copy(from, to);
    }
  }

  /** Also refuses a leftover write-ahead log of that name, which SQLite would apply to the copy. */
  private static void requireFree(Path target) {
    for (Path path : List.of(target, Path.of(target + "-wal"))) {
      if (Files.exists(path, LinkOption.NOFOLLOW_LINKS)) {
        throw taken(path);
      }
    }
  }

  private static BadInputException taken(Path path) {
    return new BadInputException(path + " exists, and was left as it is. Name a new file");
  }

  private static Path draftFor(Path target) {
    try {
      return Files.createTempFile(target.toAbsolutePath().resolveSibling("."), ".backup-", ".part");
    } catch (IOException e) {
      throw new BadInputException("cannot write " + target + ": " + IoProblems.describe(e), e);
    }
  }

  /**
   * Turns write-ahead logging back on, which a vacuumed copy loses. A server needs it so that
   * readers never wait.
   */
  private static String enableWalAndCheck(Handle copy) {
    copy.select("PRAGMA journal_mode = WAL").mapTo(String.class).one();
    return copy.select("PRAGMA quick_check(1)").mapTo(String.class).first();
  }

  private static <T> T run(Path path, String name, Database.Work<T> work) throws IOException {
    SqliteFile file = SqliteFile.open(path);
    try (Handle handle = connect(file)) {
      return work.with(handle);
    } catch (SQLException | RuntimeException e) {
      throw DatabaseErrors.explain(name, e);
    } finally {
      file.close();
    }
  }

  private static Handle connect(SqliteFile file) {
    try {
      // Opening reads the schema, so it fails if the write-ahead log's index finds no room.
      return Jdbi.create(file.dataSource()).open();
    } catch (ConnectionException e) {
      if (!DatabaseErrors.mayLackRoom(e)) {
        throw e;
      }
      return Jdbi.create(file.fullDiskSource()).open();
    }
  }

  /**
   * Returns SQLite's own message, since either the copy's disk or the original's may have failed.
   */
  private static String rootMessage(Exception failure) {
    return String.valueOf(ExceptionUtils.getRootCause(failure).getMessage());
  }

  /** Uses a hard link, which unlike a move cannot replace a file that has just appeared. */
  private static void publish(Path draft, Path target) throws IOException {
    try {
      Files.createLink(target, draft);
    } catch (FileAlreadyExistsException e) {
      throw e;
    } catch (IOException | UnsupportedOperationException noLinksHere) {
      Files.move(draft, target);
    }
  }

  private static void force(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE)) {
      channel.force(true);
    }
  }
}
