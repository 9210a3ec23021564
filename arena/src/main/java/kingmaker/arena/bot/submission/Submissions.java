package kingmaker.arena.bot.submission;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.submission.CourseDownload.Upload;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.UserLog;

/** Reads a class's downloads, each a zip or a folder, into one entry for each student or group. */
public final class Submissions {
  private static final int MAX_NAME = 90;

  /**
   * How to read the downloads.
   *
   * @param ignored uploads to leave out, each as {@code NAME} or {@code DOWNLOAD/NAME}
   * @param reserved the names of the tournament's other bots
   * @param storedNames the entries of an earlier run, by upload. They keep their names, and so
   *     their games.
   */
  public record Options(
      UploadPattern pattern,
      List<String> ignored,
      List<String> reserved,
      Map<String, String> storedNames) {}

  private Submissions() {}

  /** Returns each student's last attempt, in the order of their names. */
  public static List<Submission> read(
      List<Path> sources, Options options, Snapshots snapshots, UserLog log) {
    List<CourseDownload> downloads = new ArrayList<>();
    try {
      List<Upload> uploads = new ArrayList<>();
      for (Path source : sources) {
        CourseDownload download = new CourseDownload(source);
        downloads.add(download);
        uploads.addAll(download.uploads(options.pattern(), log));
      }
      options.ignored().forEach(name -> ignore(FileNames.composed(name), uploads, log));
      Map<List<String>, List<Upload>> byStudent = new LinkedHashMap<>();
      uploads.forEach(
          u ->
              byStudent
                  .computeIfAbsent(u.label().key(options.pattern()), k -> new ArrayList<>())
                  .add(u));
      List<LastAttempt> attempts =
          byStudent.values().stream()
              .map(LastAttempt::new)
              .sorted(
                  Comparator.comparing((LastAttempt a) -> a.label().lowerCaseName())
                      .thenComparing(a -> a.label().id()))
              .toList();
      Map<LastAttempt, String> names = names(attempts, options);
      return attempts.stream()
          .map(attempt -> attempt.submission(Objects.requireNonNull(names.get(attempt)), snapshots))
          .toList();
    } finally {
      downloads.forEach(CourseDownload::close);
    }
  }

  private static void ignore(String name, List<Upload> uploads, UserLog log) {
    if (uploads.removeIf(upload -> upload.name().equals(name) || upload.fullName().equals(name))) {
      log.notice("Passed over, as ignore_uploads says: " + name);
    } else {
      log.warning("ignore_uploads lists \"" + name + "\", but no upload has that name");
    }
  }

  /** Namesakes get their ids in brackets. A name that a course system gave never clashes. */
  private static Map<LastAttempt, String> names(List<LastAttempt> attempts, Options options) {
    Map<String, Long> namesakes =
        attempts.stream()
            .collect(Collectors.groupingBy(a -> a.label().lowerCaseName(), Collectors.counting()));
    Map<LastAttempt, String> names = new HashMap<>();
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    taken.addAll(options.reserved());
    for (LastAttempt attempt : attempts) {
      UploadLabel label = attempt.label();
      boolean shared = namesakes.getOrDefault(label.lowerCaseName(), 0L) > 1;
      Optional<String> name;
      if (options.pattern().isGiven()) {
        name = Optional.of(label.student() + (shared ? " (" + label.id() + ")" : ""));
      } else if (label.system() == CourseSystem.NONE) {
        name = Optional.of(label.student());
      } else {
        name =
            attempt
                .uploadNames()
                .flatMap(upload -> Stream.ofNullable(options.storedNames().get(upload)))
                .filter(stored -> !taken.contains(stored))
                .findFirst();
      }
      name.ifPresent(taken::add);
      name.ifPresent(chosen -> names.put(attempt, chosen));
    }
    for (LastAttempt attempt : attempts) {
      if (!names.containsKey(attempt)) {
        UploadLabel label = attempt.label();
        String student = Printable.excerpt(label.student(), MAX_NAME);
        String withId = student + " (" + Printable.excerpt(label.id(), MAX_NAME) + ")";
        boolean shared = namesakes.getOrDefault(label.lowerCaseName(), 0L) > 1;
        String name = shared || taken.contains(student) ? withId : student;
        for (int number = 2; !taken.add(name); number++) {
          name = withId + " " + number;
        }
        names.put(attempt, name);
      }
    }
    return names;
  }
}
