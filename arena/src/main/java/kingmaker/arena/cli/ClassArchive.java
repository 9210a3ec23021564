package kingmaker.arena.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.PrintWriter;
import java.lang.ProcessBuilder.Redirect;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.bot.process.Posix;

/**
 * Keeps the launchers' class data sharing archive up to date. It halves the time to start, but fits
 * only one jar and one Java. It is a cache: without it, everything works as before.
 */
final class ClassArchive {
  /** The launchers set this to the archive's path. If it is empty, no archive is made. */
  private static final String PROPERTY = "kingmaker.classArchive";

  private static final long WARMUP_LIMIT_SECONDS = 120;

  private final Path archive;

  /** Names the jar and the Java of the last attempt, so that one that failed is not repeated. */
  private final Path stamp;

  private final Path jar = Path.of(System.getProperty("java.class.path")).toAbsolutePath();

  private ClassArchive(Path archive) {
    this.archive = archive;
    stamp = sibling(".stamp");
  }

  /**
   * Makes the archive for later starts, if need be. This is done before the command, since beside
   * it the work would take time from the bots.
   */
  static void update(PrintWriter err) {
    String path = System.getProperty(PROPERTY, "");
    try {
      if (!path.isEmpty()) {
        new ClassArchive(Path.of(path).toAbsolutePath()).updateIfStale(err);
      }
    } catch (IOException | InvalidPathException unwritable) {
      // Starts stay slower, which is no reason to disturb the command.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private void updateIfStale(PrintWriter err) throws IOException, InterruptedException {
    if (isCurrent()) {
      return;
    }
    Files.createDirectories(archive.getParent());
    try (FileChannel lock = FileChannel.open(sibling(".lock"), CREATE, WRITE)) {
      // Of several starts at once, one makes the archive and the others go on without it.
      if (lock.tryLock() == null || isCurrent()) {
        return;
      }
      if (Posix.stderrIsTerminal()) {
        err.println("Preparing Kingmaker to start faster (this is done once)...");
      }
      Files.deleteIfExists(stamp);
      delete(archive);
      deleteDrafts();
      Path draft = sibling("." + ProcessHandle.current().pid() + ".part");
      boolean made = record(draft);
      if (made) {
        publish(draft);
      }
      delete(draft);
      Files.writeString(stamp, describe(made));
    }
  }

  private boolean isCurrent() throws IOException {
    return Files.exists(stamp) && Files.readString(stamp).equals(describe(Files.exists(archive)));
  }

  private String describe(boolean made) throws IOException {
    return String.join(
        "\n",
        System.getProperty("java.home"),
        System.getProperty("java.vm.version"),
        jar.toString(),
        Long.toString(Files.size(jar)),
        Long.toString(Files.getLastModifiedTime(jar).toMillis()),
        made ? "made" : "failed");
  }

  private boolean record(Path draft) throws IOException, InterruptedException {
    Process warmup =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:ArchiveClassesAtExit=" + draft,
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Djava.io.tmpdir=" + System.getProperty("java.io.tmpdir"),
                "--add-opens=java.base/java.io=ALL-UNNAMED",
                "-cp",
                jar.toString(),
                ClassArchiveWarmup.class.getName())
            .redirectOutput(Redirect.DISCARD)
            .redirectError(Redirect.DISCARD)
            .start();
    try {
      warmup.getOutputStream().close();
      if (!warmup.waitFor(WARMUP_LIMIT_SECONDS, TimeUnit.SECONDS)) {
        return false;
      }
      // Ctrl-C or a termination signal is no failure: the next start tries again.
      if (warmup.exitValue() == 130 || warmup.exitValue() == 143) {
        throw new IOException("the warm-up was interrupted");
      }
      return warmup.exitValue() == 0 && Files.exists(draft);
    } finally {
      warmup.destroyForcibly();
    }
  }

  /** Java may crash on half an archive, so it gets its name only when all of it is on the disk. */
  private void publish(Path draft) throws IOException {
    boolean unused = draft.toFile().setWritable(true);
    try (FileChannel file = FileChannel.open(draft, WRITE)) {
      file.force(true);
    }
    Files.move(draft, archive, ATOMIC_MOVE);
  }

  /** Deletes what interrupted attempts have left. */
  private void deleteDrafts() throws IOException {
    try (DirectoryStream<Path> drafts =
        Files.newDirectoryStream(archive.getParent(), "*.jsa.*.part")) {
      for (Path draft : drafts) {
        delete(draft);
      }
    }
  }

  /** Java makes an archive read-only, and on Windows only {@code File} deletes such a file. */
  private static void delete(Path file) throws IOException {
    if (!file.toFile().delete()) {
      Files.deleteIfExists(file);
    }
  }

  private Path sibling(String suffix) {
    return archive.resolveSibling(archive.getFileName() + suffix);
  }
}
