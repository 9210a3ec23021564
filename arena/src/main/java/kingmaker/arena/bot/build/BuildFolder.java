package kingmaker.arena.bot.build;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kingmaker.arena.util.input.IoProblems;

/**
 * The {@code .kingmaker} folder inside a bot's folder. It holds the builds, and a lock file that
 * keeps two arenas from building at once.
 */
final class BuildFolder {
  static final String NAME = ".kingmaker";

  /** The file with the output of the last successful build. */
  static final String OUTPUT = "build-output.txt";

  /** A tournament under way may still be running an earlier build, so a few are kept. */
  private static final int KEPT_BUILDS = 5;

  /** A file lock belongs to the whole process, so threads first synchronize on these monitors. */
  private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

  private final Path botDir;
  private final Path root;

  BuildFolder(Path botDir) {
    this.botDir = botDir;
    this.root = botDir.resolve(NAME);
  }

  interface Work<T> {
    T run() throws IOException, NotRunnableException;
  }

  Path file(String name) {
    return root.resolve(name);
  }

  /** Does work while no other arena builds or scans this bot. */
  <T> T exclusively(Work<T> work) throws NotRunnableException {
    try {
      synchronized (turn()) {
        refuseLinks();
        if (!Files.exists(file(".gitignore"))) {
          Files.createDirectories(root);
          Files.writeString(file(".gitignore"), "*\n");
        }
        try (FileChannel channel = FileChannel.open(file("lock"), CREATE, WRITE)) {
          channel.lock();
          return work.run();
        }
      }
    } catch (IOException e) {
      throw NotRunnableException.ofMachine(
          "cannot keep the build in %s: %s".formatted(root, IoProblems.describe(e)), e);
    }
  }

  /** Reads the bot's files while no build is in progress. It writes nothing. */
  <T> T betweenBuilds(Supplier<T> look) throws IOException {
    synchronized (turn()) {
      if (!Files.exists(file("lock"))) {
        T seen = look.get();
        if (!Files.exists(file("lock"))) {
          return seen;
        }
      }
      try (FileChannel channel = FileChannel.open(file("lock"), READ)) {
        channel.lock(0, Long.MAX_VALUE, true);
        return look.get();
      }
    }
  }

  /** Creates an empty folder for one build, and deletes the oldest builds. */
  void makeRoomFor(Path output) throws IOException {
    delete(output);
    List<Path> surplus;
    try (Stream<Path> entries = Files.list(root)) {
      surplus =
          entries
              .filter(entry -> entry.getFileName().toString().matches("[0-9a-f]{16}"))
              .sorted(Comparator.comparingLong(build -> -build.toFile().lastModified()))
              .skip(KEPT_BUILDS - 1)
              .toList();
    }
    for (Path build : surplus) {
      delete(build);
    }
    Files.createDirectory(output);
  }

  /** The arena writes here outside the sandbox, so a symbolic link could make it write anywhere. */
  private void refuseLinks() throws IOException, NotRunnableException {
    if (Files.exists(root, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> entries = Files.walk(root, 2)) {
        Optional<Path> link = entries.filter(Files::isSymbolicLink).findFirst();
        if (link.isPresent()) {
          throw new NotRunnableException(
              link.get() + " is a link, where the arena keeps its own files: delete it");
        }
      }
    }
  }

  private static void delete(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> files = Files.walk(folder)) {
        for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(file);
        }
      }
    }
  }

  private Object turn() throws IOException {
    return MONITORS.computeIfAbsent(botDir.toRealPath(), path -> new Object());
  }
}
