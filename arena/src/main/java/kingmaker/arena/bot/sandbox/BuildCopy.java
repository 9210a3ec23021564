package kingmaker.arena.bot.sandbox;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.slf4j.LoggerFactory;

/**
 * The copy of a bot's folder in which a build writes. The folder itself changes only when the build
 * has ended, so a build cannot leave a link or a pipe where the arena will read or write.
 */
public final class BuildCopy implements AutoCloseable {
  private final Path folder;
  private final Path copy;
  private final Predicate<Path> wanted;
  private final Map<Path, PosixFileAttributes> before;

  BuildCopy(SandboxHost host, Path folder, Predicate<Path> wanted) throws IOException {
    this.folder = folder;
    this.wanted = wanted;
    Map<Path, PosixFileAttributes> sources = UntrustedFolders.list(folder, wanted);
    copy = Files.createTempDirectory(host.tempDir(), "build");
    try {
      UntrustedFolders.copyAll(folder, sources, copy);
      before = UntrustedFolders.list(copy, name -> true);
      if (host.root()) {
        for (Path name : before.keySet()) {
          Files.setAttribute(copy.resolve(name), "unix:uid", SandboxHost.NOBODY, NOFOLLOW_LINKS);
          Files.setAttribute(copy.resolve(name), "unix:gid", SandboxHost.NOBODY, NOFOLLOW_LINKS);
        }
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  /** Returns the mount that shows the copy at the folder's path. */
  public Mount mount() {
    return new Mount(copy, folder, true);
  }

  /** Returns the limit that the copy exceeds, if any. */
  public Optional<String> breach() {
    try {
      UntrustedFolders.list(copy, name -> true);
      return Optional.empty();
    } catch (UntrustedFolders.TooLargeException e) {
      return Optional.of(String.valueOf(e.getMessage()));
    } catch (IOException e) {
      return Optional.of(
          "it made a folder that is too deep, or closed to its owner, to be measured");
    }
  }

  /**
   * Copies the files that the build created or changed back into the folder.
   *
   * @param kept the paths, from the top of the folder, that the build may change
   * @param linkable the files outside the folder to which it may leave a link
   */
  public void keep(Predicate<Path> kept, Predicate<Path> linkable) throws IOException {
    for (Map.Entry<Path, PosixFileAttributes> made :
        UntrustedFolders.list(copy, wanted.and(kept)).entrySet()) {
      Path name = made.getKey();
      PosixFileAttributes entry = made.getValue();
      if (isChanged(name, entry) && (!entry.isSymbolicLink() || isHarmless(name, linkable))) {
        UntrustedFolders.copy(copy.resolve(name), entry, folder.resolve(name));
      }
    }
  }

  @Override
  public void close() {
    try {
      UntrustedFolders.delete(copy);
    } catch (IOException e) {
      LoggerFactory.getLogger(BuildCopy.class).debug("A build's copy stays until the end", e);
    }
  }

  private boolean isChanged(Path name, PosixFileAttributes now) {
    PosixFileAttributes was = before.get(name);
    return was == null
        || now.isDirectory()
        || was.size() != now.size()
        || !was.lastModifiedTime().equals(now.lastModifiedTime())
        || !was.permissions().equals(now.permissions());
  }

  /**
   * Allows ".." only at the start of a link's target, so that it cannot escape through another
   * link.
   */
  private boolean isHarmless(Path name, Predicate<Path> linkable) throws IOException {
    Path target = Files.readSymbolicLink(copy.resolve(name));
    Path reached = folder.resolve(name).resolveSibling(target).normalize();
    boolean plain =
        target.equals(target.normalize()) || target.toString().matches("\\./[^/.][^/]*");
    return plain
        && (reached.startsWith(folder)
            || (Files.isRegularFile(reached)
                && linkable.test(reached)
                && linkable.test(reached.toRealPath())));
  }
}
