package kingmaker.arena.report.grading;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import kingmaker.arena.tournament.imports.GradebookFile;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.util.files.DraftFolder;
import kingmaker.arena.util.input.BadInputException;

/** The files in the grades folder that go back into the course system. */
public final class ReturnFiles {
  private static final String GRADEBOOK = "gradebook.csv";
  private static final String FEEDBACK = "feedback.zip";

  /** Lists those that Kingmaker wrote. A file of the teacher's may have the same name. */
  private static final String WRITTEN = ".kingmaker-returns";

  private ReturnFiles() {}

  /**
   * Returns the gradebook with the sheet's marks. The sheet must be made from this roster. A row
   * that it lacks stays as it is.
   */
  public static GradebookFile.Filled gradebook(Roster roster, String heading, GradeSheet sheet) {
    Map<Student, Optional<BigDecimal>> points = new HashMap<>();
    for (Mark mark : sheet.marks()) {
      Optional<BigDecimal> cell =
          Optional.of(mark.points(sheet.classroom().thresholds())).filter(sum -> mark.isFinal());
      mark.details().person().ifPresent(person -> points.put(person, cell));
    }
    List<Roster.Person> marked =
        roster.people().stream()
            .filter(row -> points.containsKey(StudentIndex.student(row)))
            .toList();
    return new GradebookFile(new Roster(roster.sheet(), roster.columns(), marked), heading)
        .fill(
            row -> points.getOrDefault(StudentIndex.student(row), Optional.empty()),
            sheet.maxPoints());
  }

  /** Adds them to a draft that has the feedback, and returns their names. */
  static List<String> write(
      DraftFolder draft, GradeSheet sheet, Optional<GradebookFile.Filled> gradebook)
      throws IOException {
    Map<String, Path> feedback = new TreeMap<>();
    for (Mark mark : sheet.marks()) {
      Path folder = draft.resolve(GradeFolder.FEEDBACK).resolve(mark.folder());
      FeedbackZip.prefix(mark)
          .filter(
              prefix -> sheet.classroom().roster().isEmpty() || mark.details().person().isPresent())
          .ifPresent(prefix -> feedback.putIfAbsent(prefix, folder));
    }
    List<String> names = new ArrayList<>();
    if (gradebook.isPresent()) {
      Files.write(draft.resolve(GRADEBOOK), gradebook.get().bytes());
      names.add(GRADEBOOK);
    }
    if (!feedback.isEmpty()) {
      try (OutputStream out =
          new BufferedOutputStream(Files.newOutputStream(draft.resolve(FEEDBACK)))) {
        FeedbackZip.write(feedback, out);
      }
      names.add(FEEDBACK);
    }
    return names;
  }

  /** Moves the files with these names into {@code dir}, and removes outdated ones. */
  static void publish(DraftFolder draft, Path dir, List<String> names) throws IOException {
    Path list = dir.resolve(WRITTEN);
    List<String> earlier = Files.exists(list) ? Files.readAllLines(list) : List.of();
    for (String name : names) {
      if (!earlier.contains(name) && Files.exists(dir.resolve(name))) {
        throw new BadInputException(
            "%s already has a %s that Kingmaker did not write: choose another folder with --out"
                .formatted(dir, name));
      }
    }
    if (!names.equals(earlier)) {
      Files.write(draft.resolve(WRITTEN), names);
      for (String name : List.of(GRADEBOOK, FEEDBACK)) {
        if (!names.contains(name) && earlier.contains(name)) {
          Files.deleteIfExists(dir.resolve(name));
        }
      }
      draft.publish(WRITTEN);
    }
    for (String name : names) {
      draft.publish(name);
    }
  }
}
