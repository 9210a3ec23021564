package kingmaker.arena.util.files;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import java.io.IOException;
import java.nio.file.AtomicMoveNotSupportedException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * A hidden folder inside an output folder, in which the new output is written first. Publishing
 * only renames, so no file is ever seen half written. Closing deletes what was not published.
 */
public final class DraftFolder implements AutoCloseable {
  private static final String PREFIX = ".kingmaker-draft";
  private static final Pattern OWNER = Pattern.compile(Pattern.quote(PREFIX) + "-(\\d{1,18})-.*");

  private final Path target;
  private final Path draft;

  private DraftFolder(Path target, Path draft) {
    this.target = target;
    this.draft = draft;
  }

  /** Makes the output folder if need be, and deletes the drafts of processes that were killed. */
  public static DraftFolder in(Path target) throws IOException {
    if (!Files.isDirectory(target)) {
      Files.createDirectories(target);
    }
    try (DirectoryStream<Path> drafts = Files.newDirectoryStream(target, PREFIX + "*")) {
      for (Path other : drafts) {
        if (isAbandoned(other)) {
          FileUtils.deleteQuietly(other.toFile());
        }
      }
    }
    String name = PREFIX + "-" + ProcessHandle.current().pid() + "-";
    return new DraftFolder(target, Files.createTempDirectory(target, name));
  }

  /** Returns whether a folder holds nothing but drafts. */
  public static boolean isUnused(Path folder) throws IOException {
    return names(folder).stream().allMatch(name -> name.startsWith(PREFIX));
  }

  /** Replaces one file with this text. If the file is a link, its target is replaced. */
  public static void replace(Path file, String text) throws IOException {
    Path real = Files.exists(file) ? file.toRealPath() : file.toAbsolutePath();
    String name = String.valueOf(real.getFileName());
    try (DraftFolder draft = in(real.resolveSibling("."))) {
      Files.writeString(draft.resolve(name), text);
      draft.publish(name);
    }
  }

  /** Returns where to write the file or folder that is to have this name in the output folder. */
  public Path resolve(String name) {
    return draft.resolve(name);
  }

  /** Moves a file into place, or all that a folder holds. No other file is touched. */
  public void publish(String name) throws IOException {
    move(draft.resolve(name), target.resolve(name));
  }

  /**
   * Returns the files and folders, at or under this name in the output folder, that the draft
   * lacks. Call it before publishing.
   */
  public List<Path> outdated(String name) throws IOException {
    Path old = target.resolve(name);
    if (!Files.exists(draft.resolve(name))) {
      return Files.exists(old, NOFOLLOW_LINKS) ? List.of(old) : List.of();
    }
    List<Path> found = new ArrayList<>();
    if (Files.isDirectory(old, NOFOLLOW_LINKS)) {
      for (String child : names(old)) {
        found.addAll(outdated(name + "/" + child));
      }
    }
    return found;
  }

  @Override
  public void close() {
    FileUtils.deleteQuietly(draft.toFile());
  }

  private static void move(Path from, Path to) throws IOException {
    boolean folder = Files.isDirectory(from);
    if (!folder || !Files.isDirectory(to)) {
      try {
        Files.move(from, to, ATOMIC_MOVE);
        return;
      } catch (AtomicMoveNotSupportedException linkedToAnotherDisk) {
        if (!folder) {
          Files.move(from, to, REPLACE_EXISTING);
          return;
        }
        Files.createDirectory(to);
      }
    }
    for (String child : names(from)) {
      move(from.resolve(child), to.resolve(child));
    }
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> children = Files.list(folder)) {
      return children.map(child -> String.valueOf(child.getFileName())).toList();
    }
  }

  private static boolean isAbandoned(Path draft) {
    Matcher owner = OWNER.matcher(String.valueOf(draft.getFileName()));
    return !owner.matches() || ProcessHandle.of(Long.parseLong(owner.group(1))).isEmpty();
  }
}
