package kingmaker.arena.bot.submission;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.submission.Provenance.Author;

/**
 * Reads the names that course systems give the uploads in one folder. A student chooses the end of
 * a name, so each pattern takes the first place where it fits.
 */
final class SystemNames {
  private static final Pattern MOODLE =
      Pattern.compile(
          "(?s)(?<name>.+?)_(?<id>\\d+)_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)");
  private static final Pattern BRIGHTSPACE =
      Pattern.compile("(?s)(?<id>\\d+)-\\d+ - (?<name>.+) - (?<time>.+)");
  private static final Pattern BRIGHTSPACE_FILE =
      Pattern.compile(
          "(?s)(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<time>[^-]*\\d{4} [^-]+) - (?<file>.+)");

  private final Map<String, UploadLabel> labels = new HashMap<>();
  private final Set<String> ownFiles = new HashSet<>();

  SystemNames(DownloadItem folder) {
    List<DownloadItem> items = folder.contents();
    labels.putAll(JoinedNames.blackboard(items));
    for (DownloadItem item : items) {
      if (item.name().equals(GradescopeMetadata.FILE)) {
        labels.putAll(GradescopeMetadata.read(item));
        ownFiles.add(item.name());
      }
      moodle(item).or(() -> brightspace(item)).ifPresent(l -> labels.putIfAbsent(item.name(), l));
    }
    if (labels.isEmpty()) {
      labels.putAll(CanvasNames.read(items));
    }
    if (labels.isEmpty()) {
      labels.putAll(JoinedNames.github(folder));
    }
    if (systems().contains(CourseSystem.BRIGHTSPACE)) {
      ownFiles.add("index.html");
    }
  }

  List<CourseSystem> systems() {
    return labels.values().stream().map(UploadLabel::system).distinct().sorted().toList();
  }

  Optional<UploadLabel> label(DownloadItem item) {
    return Optional.ofNullable(labels.get(item.name()));
  }

  /** Returns whether the system added this file to the download, for no student. */
  boolean isOwnFile(DownloadItem item) {
    return ownFiles.contains(item.name());
  }

  private static Optional<UploadLabel> moodle(DownloadItem item) {
    Matcher name = MOODLE.matcher(item.name());
    if (!name.matches()) {
      return Optional.empty();
    }
    String student = name.group("name").strip();
    String rest = item.name().substring(name.end("plugin"), name.start("file"));
    return Optional.of(
        new UploadLabel(
            CourseSystem.MOODLE,
            student,
            name.group("id"),
            List.of(Author.of(student, name.group("id"))),
            AttemptOrder.UNKNOWN,
            // Online text is a page, whatever pictures lie beside it.
            name.group("plugin").equals("file") ? name.group("file") : "text.html",
            false,
            "%s_%s_assignsubmission_file%s%s"
                .formatted(student, name.group("id"), rest, item.isFolder() ? "/" : "")));
  }

  private static Optional<UploadLabel> brightspace(DownloadItem item) {
    Matcher name = (item.isFolder() ? BRIGHTSPACE : BRIGHTSPACE_FILE).matcher(item.name());
    if (!name.matches()) {
      return Optional.empty();
    }
    // Its number for the student is in no gradebook, so the author has no id.
    return Optional.of(
        new UploadLabel(
            CourseSystem.BRIGHTSPACE,
            name.group("name").strip(),
            name.group("id"),
            List.of(Author.of(name.group("name").strip(), "")),
            AttemptOrder.ofDate(name.group("time")),
            item.isFolder() ? "" : name.group("file"),
            false,
            item.isFolder() ? item.name() + "/" : item.name().substring(0, name.start("file"))));
  }
}
