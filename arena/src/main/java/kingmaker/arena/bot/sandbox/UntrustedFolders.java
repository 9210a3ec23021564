package kingmaker.arena.bot.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_EXECUTE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_EXECUTE;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Lists, copies and deletes folders with untrusted content. No link is ever followed. */
final class UntrustedFolders {
  static final long MOST_BYTES = 2L << 30;
  static final int MOST_FILES = 100_000;

  private UntrustedFolders() {}

  /** A folder is over {@link #MOST_BYTES} or {@link #MOST_FILES}. */
  static final class TooLargeException extends IOException {
    TooLargeException() {
      super("the folder is over the sandbox's limit of 100,000 files or 2 GiB");
    }
  }

  /**
   * Returns {@code top} and everything under it by relative path, each folder before its content.
   */
  static Map<Path, PosixFileAttributes> list(Path top, Predicate<Path> wanted) throws IOException {
    Map<Path, PosixFileAttributes> found = new LinkedHashMap<>();
    list(top, Path.of(""), wanted, found, MOST_BYTES);
    return found;
  }

  private static long list(
      Path top, Path name, Predicate<Path> wanted, Map<Path, PosixFileAttributes> found, long room)
      throws IOException {
    PosixFileAttributes entry = attributes(top.resolve(name));
    found.put(name, entry);
    long left = room - entry.size();
    if (left < 0 || found.size() > MOST_FILES) {
      throw new TooLargeException();
    }
    if (entry.isDirectory()) {
      for (Path child : children(top.resolve(name))) {
        Path childName = name.resolve(child.getFileName());
        if (wanted.test(childName)) {
          try {
            left = list(top, childName, wanted, found, left);
          } catch (NoSuchFileException | NotDirectoryException removedMeanwhile) {
            found.remove(childName);
          }
        }
      }
    }
    return left;
  }

  static boolean isOpenToAll(PosixFileAttributes entry) {
    return entry.permissions().contains(OTHERS_READ)
        && (entry.permissions().contains(OTHERS_EXECUTE) || !isExecutable(entry));
  }

  /**
   * Copies one entry to {@code to}, readable by all. The parent of {@code to} must be a real
   * folder. An existing file or link is replaced. Pipes, sockets and special mode bits are not
   * copied.
   */
  static void copy(Path from, PosixFileAttributes entry, Path to) throws IOException {
    if (entry.isOther() || (entry.isDirectory() && Files.isDirectory(to, NOFOLLOW_LINKS))) {
      return;
    }
    Files.deleteIfExists(to);
    if (entry.isSymbolicLink()) {
      Files.createSymbolicLink(to, Files.readSymbolicLink(from));
      return;
    }
    if (entry.isDirectory()) {
      Files.createDirectory(to);
    } else {
      try (InputStream in = Files.newInputStream(from, NOFOLLOW_LINKS)) {
        Files.copy(in, to);
      }
      Files.setLastModifiedTime(to, entry.lastModifiedTime());
    }
    setMode(to, isExecutable(entry) ? "rwxr-xr-x" : "rw-r--r--");
  }

  static void copyAll(Path from, Map<Path, PosixFileAttributes> entries, Path to)
      throws IOException {
    for (Map.Entry<Path, PosixFileAttributes> entry : entries.entrySet()) {
      copy(from.resolve(entry.getKey()), entry.getValue(), to.resolve(entry.getKey()));
    }
  }

  static void delete(Path path) throws IOException {
    if (Files.isDirectory(path, NOFOLLOW_LINKS)) {
      setMode(path, "rwx------");
      for (Path child : children(path)) {
        delete(child);
      }
    }
    Files.deleteIfExists(path);
  }

  private static PosixFileAttributes attributes(Path path) throws IOException {
    return Files.readAttributes(path, PosixFileAttributes.class, NOFOLLOW_LINKS);
  }

  private static boolean isExecutable(PosixFileAttributes entry) {
    return entry.isDirectory() || entry.permissions().contains(OWNER_EXECUTE);
  }

  private static void setMode(Path path, String mode) throws IOException {
    Files.setPosixFilePermissions(path, PosixFilePermissions.fromString(mode));
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.sorted().toList();
    } catch (UncheckedIOException e) {
      throw new IOException("cannot list " + folder, e);
    }
  }
}
