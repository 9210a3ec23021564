package kingmaker.arena.report.site;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;

/**
 * The folder that a site is written to. The site is drafted beside the old one, which stays whole
 * if that fails. A list of the site's files is kept, and no other file is replaced or deleted.
 */
final class SiteFolder {
  static final String FILE_LIST = ".kingmaker-files";

  private static final String DRAFT = ".kingmaker-draft";
  private static final List<String> SUBFOLDERS = List.of("assets", "bots", "data");
  private static final Pattern OWN_NAME =
      Pattern.compile("((" + String.join("|", SUBFOLDERS) + ")/)?[a-z0-9-]+\\.(html|css|js|svg)");

  private final Path dir;
  private final Path draft;
  private final Set<String> written = ConcurrentHashMap.newKeySet();

  private SiteFolder(Path dir) {
    this.dir = dir;
    draft = dir.resolve(DRAFT);
  }

  /** Replaces the site in a folder with the files that {@code author} writes. */
  static void replace(Path dir, Consumer<SiteFolder> author) {
    if (Files.exists(dir) && !Files.isDirectory(dir)) {
      throw new BadInputException(dir + " is a file, but a report needs a folder");
    }
    SiteFolder site = new SiteFolder(dir);
    try {
      try {
        site.beginDraft();
        author.accept(site);
        site.publish();
      } finally {
        site.discardDraft();
      }
    } catch (IOException e) {
      throw site.failure(e);
    }
  }

  /** Adds a file to the site. Threads may call this at once. */
  void write(String name, String text) {
    if (!OWN_NAME.matcher(name).matches()) {
      throw new IllegalArgumentException("not a name for a site's file: " + name);
    }
    try {
      Files.write(draft.resolve(name), text.getBytes(StandardCharsets.UTF_8));
      written.add(name);
    } catch (IOException e) {
      throw failure(e);
    }
  }

  private void beginDraft() throws IOException {
    discardDraft();
    for (String folder : SUBFOLDERS) {
      Files.createDirectories(draft.resolve(folder));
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
      Files.move(draft.resolve(name), target, StandardCopyOption.REPLACE_EXISTING);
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
    Path list = Files.write(draft.resolve(FILE_LIST), new TreeSet<>(names));
    Files.move(list, dir.resolve(FILE_LIST), StandardCopyOption.ATOMIC_MOVE);
  }

  private void discardDraft() throws IOException {
    if (Files.exists(draft, LinkOption.NOFOLLOW_LINKS)) {
      try (Stream<Path> paths = Files.walk(draft)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  private FailedException failure(IOException problem) {
    return new FailedException(
        "cannot write the report to " + dir + ": " + IoProblems.describe(problem), problem);
  }
}
