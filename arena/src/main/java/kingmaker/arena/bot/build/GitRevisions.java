package kingmaker.arena.bot.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.text.Printable;
import org.apache.commons.io.FileUtils;

/**
 * Checks out git revisions into a cache. A repository is only read: its work tree, index and refs
 * stay as they are. The whole commit is checked out, since a bot may use files beside its folder.
 */
public record GitRevisions(Path cache) {
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);
  private static final String SUBMODULE = "160000 commit ";

  public static GitRevisions inUserCache() {
    return new GitRevisions(CacheFolder.named("revisions").toAbsolutePath());
  }

  /**
   * Returns where the cache has a file or folder as it was at a revision. The path need not exist
   * in the work tree any more.
   *
   * @throws BadInputException if the path is outside git, or the revision or the path is unknown
   */
  public Path checkOut(Path path, String revision) {
    Path existing = path.toAbsolutePath();
    while (!Files.isDirectory(existing) && existing.getParent() != null) {
      existing = existing.getParent();
    }
    Path rest = existing.relativize(path.toAbsolutePath());
    Git git = new Git(existing);
    Git.Output top = git.run("rev-parse", "--show-toplevel");
    if (!top.succeeded()) {
      throw new BadInputException(
          Files.exists(path)
              ? "%s is not in a git repository, so it has no revisions. Run 'git init' there and commit the bot, or name it without a revision\ngit said: %s"
                  .formatted(path, top.errors())
              : "there is no folder " + path);
    }
    Git root = new Git(Path.of(top.text()));
    Path found =
        cached(root, treeOf(root, revision))
            .resolve(git.run("rev-parse", "--show-prefix").text())
            .resolve(rest)
            .normalize();
    if (!Files.exists(found)) {
      throw new BadInputException(
          "%s is not in revision %s: check the name, commit it, or name a revision that has it"
              .formatted(path, revision));
    }
    return found;
  }

  /** Returns what {@link #checkOut} gave, unless it is a folder without a {@code bot.toml}. */
  public static Path requireBotFile(Path checkedOut, Path given, String revision) {
    if (Files.isDirectory(checkedOut) && !Files.exists(checkedOut.resolve(BotFile.NAME))) {
      throw new BadInputException(
          "%s has no bot.toml in revision %s: commit that file, or name a revision that has it"
              .formatted(given, revision));
    }
    return checkedOut;
  }

  private static String treeOf(Git git, String revision) {
    if (!revision.isBlank() && !revision.startsWith("-") && revision.indexOf('\0') < 0) {
      Git.Output commit = git.run("rev-parse", "--verify", "--quiet", revision + "^{commit}");
      if (commit.succeeded()) {
        return git.run("rev-parse", commit.text() + "^{tree}").text();
      }
    }
    boolean hasCommits = git.run("rev-parse", "--verify", "--quiet", "HEAD").succeeded();
    throw new BadInputException(
        "the repository %s has no revision \"%s\": %s"
            .formatted(
                git.dir(),
                Printable.excerpt(revision, 100),
                hasCommits
                    ? "name a commit, a branch or a tag, such as HEAD. 'git log --oneline' lists"
                        + " the commits"
                    : "it has no commit yet, so commit the bot first"));
  }

  /** The checkout has the name of the repository's folder, which may be the name of the bot. */
  private Path cached(Git git, String tree) {
    Path entry = cache.resolve(tree);
    Path checkout = entry.resolve(Objects.toString(git.dir().getFileName(), "repository"));
    try {
      Files.setLastModifiedTime(Files.createDirectories(entry), FileTime.from(Instant.now()));
      if (!Files.isDirectory(checkout)) {
        removeUnused();
        Path draft = Files.createTempDirectory(entry, ".draft");
        try {
          write(git, tree, draft.resolve("files"), draft.resolve("index"));
          Files.move(draft.resolve("files"), checkout, StandardCopyOption.ATOMIC_MOVE);
        } catch (IOException e) {
          // Another process may have finished the same checkout first.
          if (!Files.isDirectory(checkout)) {
            throw e;
          }
        } finally {
          FileUtils.deleteQuietly(draft.toFile());
        }
      }
      return checkout;
    } catch (IOException e) {
      throw new FailedException(
          "cannot keep a revision in %s: %s. XDG_CACHE_HOME can name another folder"
              .formatted(cache, IoProblems.describe(e)),
          e);
    }
  }

  /**
   * Writes a tree through an index of its own. Git then converts line endings as in the work tree,
   * so an unchanged bot has the same fingerprint in both.
   */
  private static void write(Git git, String tree, Path target, Path index) throws IOException {
    Files.createDirectories(target);
    for (List<String> step :
        List.of(List.of("read-tree", tree), List.of("checkout-index", "--all", "--force"))) {
      List<String> arguments =
          new ArrayList<>(
              List.of(
                  "-c",
                  "core.splitIndex=false",
                  "-c",
                  "core.sparseCheckout=false",
                  "-c",
                  "core.fsmonitor=",
                  "--work-tree=" + target));
      arguments.addAll(step);
      Git.Output output = git.run(Map.of("GIT_INDEX_FILE", index.toString()), arguments);
      if (!output.succeeded()) {
        throw new FailedException(
            "git cannot check out %s of %s: %s".formatted(tree, git.dir(), output.errors()));
      }
    }
    Files.deleteIfExists(index);
    for (String line : git.run("ls-tree", "-r", "-z", tree).text().split("\0", -1)) {
      if (line.startsWith(SUBMODULE)) {
        String[] commitAndPath = line.substring(SUBMODULE.length()).split("\t", 2);
        Path submodule = git.dir().resolve(commitAndPath[1]);
        // A submodule that is empty in the work tree stays empty.
        if (Files.exists(submodule.resolve(".git"))) {
          write(new Git(submodule), commitAndPath[0], target.resolve(commitAndPath[1]), index);
        }
      }
    }
  }

  private void removeUnused() throws IOException {
    long before = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
    try (Stream<Path> entries = Files.list(cache)) {
      entries
          .map(Path::toFile)
          .filter(entry -> entry.lastModified() < before)
          .forEach(FileUtils::deleteQuietly);
    }
  }
}
