package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.Provenance.Author;

/**
 * Reads the names that course systems give the uploads in one folder. A student chooses the end of
 * a name, so each pattern takes the first place where it fits.
 */
final class SystemNames {
  private static final Pattern CANVAS =
      Pattern.compile(
          "(?s)(?<prefix>(?:(?<late>LATE_)?anon|(?<name>[^\\p{Lu}\\s]*?)(?<late2>_LATE|_late)?)"
              + "_(?<id>\\d+)_(?:(?<attachment>\\d+)_|(?=(?:link|text)\\.html$)))(?<file>.+)");
  private static final Pattern MOODLE =
      Pattern.compile(
          "(?s)(?<name>.+?)_(?<id>\\d+)_assignsubmission_(?<plugin>[a-z]+)_?(?<file>.*)");
  private static final Pattern BLACKBOARD =
      Pattern.compile(
          "(?s)(?<who>.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:\\.txt|_(?<file>.+))");
  private static final Pattern BRIGHTSPACE =
      Pattern.compile("(?s)(?<id>\\d+)-\\d+ - (?<name>.+) - (?<time>.+)");
  private static final Pattern BRIGHTSPACE_FILE =
      Pattern.compile(
          "(?s)(?<id>\\d+)-\\d+ - (?<name>.+?) - (?<time>[^-]*\\d{4} [^-]+) - (?<file>.+)");
  private static final Pattern RECEIPT = Pattern.compile("\\A[^\\r\\n]*\\(([^()\\r\\n]+)\\)");
  private static final String CLONES = "-submissions";

  private final Map<String, UploadLabel> labels = new HashMap<>();
  private final Set<String> ownFiles = new HashSet<>();

  SystemNames(DownloadItem folder) {
    List<DownloadItem> items = folder.contents();
    blackboard(items);
    for (DownloadItem item : items) {
      if (item.name().equals(GradescopeMetadata.FILE)) {
        labels.putAll(GradescopeMetadata.read(item));
        ownFiles.add(item.name());
      }
      moodle(item).or(() -> brightspace(item)).ifPresent(l -> labels.putIfAbsent(item.name(), l));
    }
    if (labels.isEmpty()) {
      canvas(items);
    }
    if (labels.isEmpty()) {
      github(folder.name(), items.stream().filter(DownloadItem::isFolder).toList());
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

  /** A download has one attempt of each student, which is as new as its newest attachment. */
  private void canvas(List<DownloadItem> items) {
    List<Matcher> names =
        items.stream()
            .filter(item -> !item.isFolder())
            .map(item -> CANVAS.matcher(item.name()))
            .filter(Matcher::matches)
            .toList();
    // Other names can fit this form by chance.
    if (2 * names.size() < items.size()) {
      return;
    }
    Map<String, BigInteger> newest = new HashMap<>();
    names.forEach(name -> newest.merge(name.group("id"), attachment(name), BigInteger::max));
    for (Matcher name : names) {
      String student = Objects.requireNonNullElse(name.group("name"), "");
      String id = name.group("id");
      // In team_1_101_9001_bot.py, the 1 may belong to the name.
      boolean shifted = name.group("attachment") != null && name.group("file").matches("\\d+_.+");
      List<String> ids = shifted ? List.of(id, name.group("attachment")) : List.of(id);
      labels.put(
          name.group(),
          new UploadLabel(
              CourseSystem.CANVAS,
              student.isEmpty() ? "student " + id : student,
              id,
              List.of(new Author(student, ids, "")),
              AttemptOrder.of(String.valueOf(newest.get(id))),
              name.group("file").replaceFirst("^([^.]+)-\\d{1,2}(?=( \\(\\d+\\))?(\\.|$))", "$1"),
              name.group("late") != null || name.group("late2") != null,
              name.group("attachment") == null ? "" : name.group("prefix")));
    }
  }

  /** Returns the number that Canvas gave a file. A later file has a higher one. */
  static BigInteger attachment(String upload) {
    Matcher name = CANVAS.matcher(upload);
    return name.matches() ? attachment(name) : BigInteger.ZERO;
  }

  private static BigInteger attachment(Matcher name) {
    return new BigInteger(Objects.requireNonNullElse(name.group("attachment"), "0"));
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

  /** The assignment and the username may both hold underscores. A receipt says where they part. */
  private void blackboard(List<DownloadItem> items) {
    Map<DownloadItem, Matcher> names = new LinkedHashMap<>();
    Map<String, String> usernames = new HashMap<>();
    for (DownloadItem item : items) {
      Matcher name = BLACKBOARD.matcher(item.name());
      if (name.matches()) {
        names.put(item, name);
        String who = name.group("who");
        if (name.group("file") == null && !usernames.containsKey(who)) {
          username(item).filter(u -> who.endsWith("_" + u)).ifPresent(u -> usernames.put(who, u));
        }
      }
    }
    List<String> assignments =
        usernames.entrySet().stream()
            .map(e -> e.getKey().substring(0, e.getKey().length() - e.getValue().length()))
            .distinct()
            .toList();
    List<String> all = names.values().stream().map(name -> name.group("who")).distinct().toList();
    List<String> starts = assignments.isEmpty() ? commonStarts(all, '_') : assignments;
    names.forEach(
        (item, name) -> {
          String who = name.group("who");
          List<String> logins =
              usernames.containsKey(who) ? List.of(usernames.get(who)) : rests(who, starts, '_');
          String file = Objects.requireNonNullElse(name.group("file"), "receipt.html");
          AttemptOrder time = AttemptOrder.of(name.group("time"));
          labels.put(item.name(), byLogin(CourseSystem.BLACKBOARD, logins, time, file));
        });
  }

  private static Optional<String> username(DownloadItem receipt) {
    try (InputStream in = Files.newInputStream(receipt.path())) {
      Matcher line = RECEIPT.matcher(new String(in.readNBytes(1000), UTF_8));
      return line.find() ? Optional.of(line.group(1)) : Optional.empty();
    } catch (IOException | SubmissionRefusedException unreadable) {
      return Optional.empty();
    }
  }

  private void github(String folder, List<DownloadItem> clones) {
    List<String> names = clones.stream().map(DownloadItem::name).toList();
    List<String> starts;
    if (folder.endsWith(CLONES)) {
      starts = List.of(folder.substring(0, folder.length() - CLONES.length() + 1));
    } else if (clones.size() > 1 && clones.stream().allMatch(SystemNames::isClone)) {
      starts = commonStarts(names, '-');
    } else {
      return;
    }
    for (String name : names) {
      if (starts.stream().anyMatch(start -> name.startsWith(start) && !name.equals(start))) {
        List<String> logins = rests(name, starts, '-');
        labels.put(name, byLogin(CourseSystem.GITHUB, logins, AttemptOrder.UNKNOWN, ""));
      }
    }
  }

  private static boolean isClone(DownloadItem folder) {
    return folder.children().stream().anyMatch(item -> item.name().equals(".git"));
  }

  private static UploadLabel byLogin(
      CourseSystem system, List<String> logins, AttemptOrder attempt, String file) {
    List<Author> authors = List.of(new Author("", logins, ""));
    return new UploadLabel(system, logins.get(0), logins.get(0), authors, attempt, file, false, "");
  }

  /** Returns the starts that all names share and that end in the separator, the longest first. */
  private static List<String> commonStarts(List<String> names, char separator) {
    return names.isEmpty()
        ? List.of()
        : starts(names.get(0), separator)
            .filter(start -> names.stream().allMatch(name -> name.startsWith(start)))
            .toList();
  }

  private static Stream<String> starts(String name, char separator) {
    return IntStream.iterate(name.length() - 2, at -> at > 0, at -> at - 1)
        .filter(at -> name.charAt(at) == separator)
        .mapToObj(at -> name.substring(0, at + 1));
  }

  /** Returns what follows each start that fits, or else what follows each separator. */
  private static List<String> rests(String name, List<String> starts, char separator) {
    List<String> all = starts(name, separator).toList();
    List<String> fitting = all.stream().filter(starts::contains).toList();
    List<String> cuts = !fitting.isEmpty() ? fitting : !all.isEmpty() ? all : List.of("");
    return cuts.stream().map(start -> name.substring(start.length())).toList();
  }
}
