package kingmaker.arena.report.grading;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.arena.bot.submission.Provenance;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.sdk.game.Rules;

/** Packs the feedback under the names by which Canvas, Moodle and Brightspace hand it back. */
public final class FeedbackZip {
  private FeedbackZip() {}

  /** Returns the start of the names of a student's files, if their system takes feedback back. */
  public static Optional<String> prefix(Mark mark) {
    if (mark.status() == Mark.Status.UNSURE || !mark.details().doubt().isEmpty()) {
      return Optional.empty();
    }
    Optional<Provenance> from = mark.handIn().flatMap(HandIn::provenance);
    String own = from.map(Provenance::prefix).orElse("");
    String participant =
        mark.details().person().flatMap(Student::cells).map(c -> c.participant()).orElse("");
    // Moodle reads the number as a participant's, so a group's own number must not go back.
    if (!participant.isEmpty()
        && mark.handIn().isPresent()
        && !own.contains("_" + participant + "_")) {
      String name = mark.student().replaceAll("[_/\\\\\\p{Cntrl}]", " ");
      return Optional.of("%s_%s_assignsubmission_file/".formatted(name, participant));
    }
    return Optional.of(own).filter(p -> !p.isEmpty() && !p.contains("\\"));
  }

  /** Writes the feedback into {@code scratch} first. Without a system's name, it gets a folder. */
  public static void write(
      GradeSheet sheet, String title, Rules rules, GameTable games, Path scratch, OutputStream out)
      throws IOException {
    FolderNames names = new FolderNames();
    Map<String, Path> folders = new TreeMap<>();
    for (Mark mark : sheet.marks()) {
      if (mark.details().doubt().isEmpty()) {
        String name = names.next(mark.student() + " " + mark.id());
        new Feedback(sheet, mark)
            .write(scratch.resolve(name), title, rules, Optional.empty(), games);
        folders.put(prefix(mark).orElse(name + "/"), scratch.resolve(name));
      }
    }
    write(folders, out);
  }

  /** Gives each student the summary, and a zip of all their feedback if there is more. */
  public static void write(Map<String, Path> foldersByPrefix, OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out)) {
      for (Map.Entry<String, Path> student : foldersByPrefix.entrySet()) {
        Path folder = student.getValue();
        zip.putNextEntry(new ZipEntry(student.getKey() + Feedback.SUMMARY));
        Files.copy(folder.resolve(Feedback.SUMMARY), zip);
        if (Files.isDirectory(folder.resolve(Feedback.REPLAYS))) {
          ByteArrayOutputStream inner = new ByteArrayOutputStream();
          pack(folder, inner);
          zip.putNextEntry(new ZipEntry(student.getKey() + "feedback.zip"));
          inner.writeTo(zip);
        }
      }
    }
  }

  /** Zips what a folder holds. */
  public static void pack(Path folder, OutputStream out) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(out);
        Stream<Path> tree = Files.walk(folder)) {
      for (Path file : tree.filter(Files::isRegularFile).sorted().toList()) {
        zip.putNextEntry(new ZipEntry(folder.relativize(file).toString().replace('\\', '/')));
        Files.copy(file, zip);
      }
    }
  }
}
