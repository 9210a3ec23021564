package kingmaker.arena.bot.submission;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.bot.submission.Provenance.Author;

/** Reads Canvas's names, which have the form {@code NAME_[LATE_]USER_ATTACHMENT_FILE}. */
final class CanvasNames {
  private static final Pattern NAME =
      Pattern.compile(
          "(?s)(?:(?<late>LATE_)?anon|(?<name>[^\\p{Lu}\\s]*?)(?<late2>_LATE|_late)?)"
              + "_(?<id>\\d+)_(?:(?<attachment>\\d+)_|(?=(?:link|text)\\.html$))(?<file>.+)");
  private static final Pattern NUMBERED_FILE = Pattern.compile("(?s)(\\d+)_(.+)");
  private static final Pattern RESUBMISSION =
      Pattern.compile("^([^.]+)-\\d{1,2}(?=( \\(\\d+\\))?(\\.|$))");

  /** One way to read an upload's name. A link or a text has the attachment 0. */
  private record Reading(
      String upload, String name, String id, BigInteger attachment, String file, boolean late) {

    /** In team_1_101_9001_bot.py, the 1 may belong to the name. */
    Optional<Reading> withLongerName() {
      Matcher rest = NUMBERED_FILE.matcher(file);
      if (late || !rest.matches()) {
        return Optional.empty();
      }
      BigInteger next = new BigInteger(rest.group(1));
      return Optional.of(
          new Reading(upload, name + "_" + id, attachment.toString(), next, rest.group(2), false));
    }

    boolean mayHaveHigherAttachment() {
      return withLongerName()
          .filter(other -> other.attachment.compareTo(attachment) > 0)
          .isPresent();
    }

    /** Takes in a third number, so that it fits both readings. */
    String feedbackPrefix() {
      String own = withLongerName().orElse(this).file();
      return attachment.signum() == 0 ? "" : upload.substring(0, upload.length() - own.length());
    }
  }

  private CanvasNames() {}

  /** Returns the labels by upload, or none if the items are not Canvas's. */
  static Map<String, UploadLabel> read(List<DownloadItem> items) {
    List<Reading> readings = new ArrayList<>();
    items.stream()
        .filter(item -> !item.isFolder())
        .flatMap(item -> parse(item.name()).stream())
        .collect(groupingBy(Reading::id))
        .values()
        .forEach(sameId -> readings.addAll(corrected(sameId)));
    Map<String, BigInteger> newest = new HashMap<>();
    readings.forEach(reading -> newest.merge(reading.id(), reading.attachment(), BigInteger::max));
    // Other names can fit the form by chance, such as al_2026_10_01.py and bo_2026_10_01.py.
    long people = readings.stream().map(r -> List.of(r.name(), r.id())).distinct().count();
    if (2 * readings.size() < items.size() || 2L * newest.size() <= people) {
      return Map.of();
    }
    Set<String> unordered =
        readings.stream()
            .filter(Reading::mayHaveHigherAttachment)
            .map(Reading::id)
            .collect(toSet());
    Map<String, UploadLabel> labels = new HashMap<>();
    for (Reading reading : readings) {
      // A download has one attempt of each student, which is as new as its newest attachment.
      AttemptOrder attempt = AttemptOrder.of(String.valueOf(newest.get(reading.id())));
      labels.put(
          reading.upload(),
          label(reading, unordered.contains(reading.id()) ? AttemptOrder.UNKNOWN : attempt));
    }
    return labels;
  }

  /** Returns the number that Canvas gave a file. A later file has a higher one. */
  static BigInteger attachment(String upload) {
    return parse(upload).map(Reading::attachment).orElse(BigInteger.ZERO);
  }

  /** Returns a file's name with any number that Canvas may have added to it. */
  static String file(String upload) {
    return parse(upload).map(Reading::file).orElse(upload);
  }

  private static Optional<Reading> parse(String upload) {
    Matcher match = NAME.matcher(upload);
    if (!match.matches()) {
      return Optional.empty();
    }
    return Optional.of(
        new Reading(
            upload,
            Objects.requireNonNullElse(match.group("name"), ""),
            match.group("id"),
            new BigInteger(Objects.requireNonNullElse(match.group("attachment"), "0")),
            match.group("file"),
            match.group("late") != null || match.group("late2") != null));
  }

  /** An id has one name and an attachment one file. Otherwise the number is part of the name. */
  private static List<Reading> corrected(List<Reading> sameId) {
    boolean consistent =
        sameId.stream().map(Reading::name).distinct().count() == 1
            && sameId.stream().map(Reading::attachment).distinct().count() == sameId.size();
    return consistent ? sameId : sameId.stream().map(r -> r.withLongerName().orElse(r)).toList();
  }

  private static UploadLabel label(Reading reading, AttemptOrder attempt) {
    List<String> ids = new ArrayList<>(List.of(reading.id()));
    reading.withLongerName().ifPresent(other -> ids.add(other.id()));
    return new UploadLabel(
        CourseSystem.CANVAS,
        reading.name().isEmpty() ? "student " + reading.id() : reading.name(),
        reading.id(),
        List.of(new Author(reading.name(), List.copyOf(ids), "")),
        attempt,
        RESUBMISSION.matcher(reading.file()).replaceFirst("$1"),
        reading.late(),
        reading.feedbackPrefix());
  }
}
