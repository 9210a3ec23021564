package kingmaker.arena.bot.build;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import kingmaker.arena.bot.process.OperatingSystem;
import kingmaker.arena.util.input.BadInputException;

/** Lists the regular files under a folder, by their paths from it with forward slashes. */
final class FolderScan {
  private static final int MAX_SOURCES = 10_000;
  private static final long MAX_SOURCE_BYTES = 1L << 30;

  /** The limit on a listing of all files, which keeps it quick in a huge folder. */
  private static final int MAX_LISTED = 100_000;

  /** A few symbolic links between folders can create more paths than could ever be visited. */
  private static final int MAX_VISITED = 200_000;

  private FolderScan() {}

  /** Returns the digest of each file that is not ignored. */
  static SortedMap<String, String> digests(Path dir, Predicate<Path> ignored) {
    SortedMap<String, String> digests = new TreeMap<>();
    sources(dir, ignored).forEach((name, path) -> digests.put(name, Digests.of(path)));
    return digests;
  }

  /** Returns each file that is not ignored. */
  static SortedMap<String, Path> sources(Path dir, Predicate<Path> ignored) {
    SortedMap<String, Found> files = list(dir, ignored, MAX_SOURCES + 1);
    long bytes = files.values().stream().mapToLong(found -> found.attributes().size()).sum();
    if (files.size() > MAX_SOURCES || bytes > MAX_SOURCE_BYTES) {
      throw new BadInputException(
          dir
              + " is over the limit of 10,000 files or 1 GiB for a bot: list what the bot does not"
              + " need under `ignore` in its bot.toml");
    }
    SortedMap<String, Path> paths = new TreeMap<>();
    files.forEach((name, found) -> paths.put(name, found.path()));
    return paths;
  }

  /** Returns the folders that are not within an ignored one, whether or not they hold anything. */
  static List<Path> folders(Path dir, Predicate<Path> ignored) {
    List<Path> folders = new ArrayList<>();
    Predicate<Path> noting =
        path -> {
          if (Files.isDirectory(dir.resolve(path))) {
            folders.add(dir.resolve(path));
          }
          return ignored.test(path);
        };
    list(dir, noting, MAX_LISTED);
    return folders;
  }

  /** Returns the size and time of each file outside the arena's and Git's own folders. */
  static SortedMap<String, String> stamps(Path dir) {
    SortedMap<String, String> stamps = new TreeMap<>();
    list(dir, path -> path.endsWith(BuildFolder.NAME) || path.endsWith(".git"), MAX_LISTED)
        .forEach(
            (name, found) ->
                stamps.put(
                    name, found.attributes().size() + " " + found.attributes().lastModifiedTime()));
    return stamps;
  }

  /** Returns the digest of each compiled Java class, in the order of their names. */
  static List<String> classFiles(Path dir) {
    return classFilesIn(dir).stream().map(Digests::of).toList();
  }

  static List<Path> classFilesIn(Path dir) {
    return list(dir, path -> path.getFileName().toString().startsWith("."), MAX_LISTED)
        .values()
        .stream()
        .map(Found::path)
        .filter(path -> path.toString().endsWith(".class"))
        .toList();
  }

  static String nameOf(Path relative) {
    return relative.toString().replace(File.separatorChar, '/');
  }

  private static SortedMap<String, Found> list(Path dir, Predicate<Path> ignored, int limit) {
    SortedMap<String, Found> files = new TreeMap<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          private int visited;

          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            if (++visited > MAX_VISITED) {
              return FileVisitResult.TERMINATE;
            }
            return !folder.equals(dir) && ignored.test(dir.relativize(folder))
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            Path relative = dir.relativize(file);
            if (OperatingSystem.current().isFile(attributes) && !ignored.test(relative)) {
              files.put(nameOf(relative), new Found(file, attributes));
            }
            return next();
          }

          /** Skips a loop of links, or a folder that the bot could not read either. */
          @Override
          public FileVisitResult visitFileFailed(Path file, IOException problem) {
            return next();
          }

          private FileVisitResult next() {
            return files.size() < limit && ++visited <= MAX_VISITED
                ? FileVisitResult.CONTINUE
                : FileVisitResult.TERMINATE;
          }
        };
    try {
      Files.walkFileTree(dir, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return files;
  }

  private record Found(Path path, BasicFileAttributes attributes) {}
}
