package kingmaker.arena.report.site;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.files.DraftFolder;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;

/**
 * The folder that a site is written to. The site is drafted beside the old one, which stays whole
 * if that fails or is cancelled. A list of the site's files is kept, and no other file is replaced
 * or deleted.
 */
final class SiteFolder {
  static final String FILE_LIST = ".kingmaker-files";

  private static final List<String> SUBFOLDERS = List.of("assets", "bots", "data");
  private static final Pattern OWN_NAME =
      Pattern.compile("((" + String.join("|", SUBFOLDERS) + ")/)?[a-z0-9-]+\\.(html|css|js|svg)");

  private final Path dir;
  private final DraftFolder draft;
  private final CancellationToken cancellation;
  private final Set<String> written = ConcurrentHashMap.newKeySet();

  private SiteFolder(Path dir, DraftFolder draft, CancellationToken cancellation) {
    this.dir = dir;
    this.draft = draft;
    this.cancellation = cancellation;
  }

  /** Replaces the site in a folder with the files that {@code author} writes. */
  static void replace(Path dir, CancellationToken cancellation, Consumer<SiteFolder> author) {
    if (Files.exists(dir) && !Files.isDirectory(dir)) {
      throw new BadInputException(dir + " is a file, but a report needs a folder");
    }
    try (DraftFolder draft = DraftFolder.in(dir)) {
      for (String folder : SUBFOLDERS) {
        Files.createDirectory(draft.resolve(folder));
      }
      SiteFolder site = new SiteFolder(dir, draft, cancellation);
      author.accept(site);
      site.publish();
    } catch (IOException e) {
      throw failure(dir, e);
    }
  }

  /** Adds a file to the site. Threads may call this at once. */
  void write(String name, String text) {
    if (!OWN_NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("not a name for a site's file: " + name);
    }
    cancellation.throwIfCancelled();
    try {
      Files.write(draft.resolve(name), text.getBytes(StandardCharsets.UTF_8));
      written.add(name);
    } catch (IOException e) {
      throw failure(dir, e);
    }
  }

  private void publish() throws IOException {
    Set<String> old = listedFiles();
    for (String name : new TreeSet<>(written)) {
      refuseIfForeign(name, old);
    }
    // While old and new files are mixed, list both, so that the next run can clean up after a
    // crash.
    Set<String> both = new TreeSet<>(old);
    both.addAll(written);
    list(both);
    for (String name : written) {
      Path target = dir.resolve(name);
      if (!Files.isDirectory(target.resolveSibling("."))) {
        Files.createDirectory(target.getParent());
      }
      draft.publish(name);
    }
    old.removeAll(written);
    for (String name : old) {
      Files.deleteIfExists(dir.resolve(name));
    }
    list(written);
  }

  private void refuseIfForeign(String name, Set<String> own) {
    if (!own.contains(name) && Files.exists(dir.resolve(name), LinkOption.NOFOLLOW_LINKS)) {
      throw new BadInputException(
          "%s is not from an earlier report, and would be replaced. Move it, or use another folder."
              .formatted(dir.resolve(name)));
    }
  }

  private Set<String> listedFiles() throws IOException {
    Set<String> names = new TreeSet<>();
    Path list = dir.resolve(FILE_LIST);
    if (Files.exists(list)) {
      Files.readAllLines(list, StandardCharsets.ISO_8859_1).stream()
          .filter(OWN_NAME.asMatchPredicate())
          .forEach(names::add);
    }
    return names;
  }

  private void list(Set<String> names) throws IOException {
    Files.write(draft.resolve(FILE_LIST), new TreeSet<>(names));
    draft.publish(FILE_LIST);
  }

  private static FailedException failure(Path dir, IOException problem) {
    return new FailedException(
        "cannot write the report to " + dir + ": " + IoProblems.describe(problem), problem);
  }
}
