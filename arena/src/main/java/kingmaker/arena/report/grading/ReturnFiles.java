package kingmaker.arena.report.grading;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;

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
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;

/** The files in the grades folder that go back into the course system. */
public final class ReturnFiles {
  private static final String GRADEBOOK = "gradebook.csv";
  private static final String FEEDBACK = "feedback.zip";

  /** Lists those that Kingmaker wrote. A file of the teacher's may have the same name. */
  private static final String WRITTEN = ".kingmaker-returns";

  private ReturnFiles() {}

  /** Returns the gradebook with the sheet's marks. The sheet must be made from this roster. */
  public static GradebookFile.Filled gradebook(Roster roster, String heading, GradeSheet sheet) {
    Map<Student, BigDecimal> points = new HashMap<>();
    for (Mark mark : sheet.marks()) {
      if (mark.isFinal()) {
        mark.details()
            .person()
            .ifPresent(person -> points.put(person, mark.points(sheet.classroom().thresholds())));
      }
    }
    return new GradebookFile(roster, heading)
        .fill(row -> Optional.ofNullable(points.get(StudentIndex.student(row))), sheet.maxPoints());
  }

  /** Writes them beside the feedback, removes outdated ones, and returns the names. */
  public static List<String> write(
      Path dir, GradeSheet sheet, Optional<GradebookFile.Filled> gradebook) {
    Map<String, Path> feedback = new TreeMap<>();
    for (Mark mark : sheet.marks()) {
      Path folder = dir.resolve(GradeFolder.FEEDBACK).resolve(mark.folder());
      FeedbackZip.prefix(mark)
          .filter(
              prefix -> sheet.classroom().roster().isEmpty() || mark.details().person().isPresent())
          .ifPresent(prefix -> feedback.putIfAbsent(prefix, folder));
    }
    List<String> names = new ArrayList<>();
    gradebook.ifPresent(filled -> names.add(GRADEBOOK));
    if (!feedback.isEmpty()) {
      names.add(FEEDBACK);
    }
    try {
      claim(dir, names);
      Path draft = dir.resolve(WRITTEN + ".new");
      if (gradebook.isPresent()) {
        Files.move(
            Files.write(draft, gradebook.get().bytes()), dir.resolve(GRADEBOOK), ATOMIC_MOVE);
      }
      if (!feedback.isEmpty()) {
        try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(draft))) {
          FeedbackZip.write(feedback, out);
        }
        Files.move(draft, dir.resolve(FEEDBACK), ATOMIC_MOVE);
      }
      return names;
    } catch (IOException e) {
      throw new FailedException(
          "cannot write to %s: %s. The games are stored".formatted(dir, IoProblems.describe(e)), e);
    }
  }

  private static void claim(Path dir, List<String> names) throws IOException {
    Path list = dir.resolve(WRITTEN);
    List<String> earlier = Files.exists(list) ? Files.readAllLines(list) : List.of();
    for (String name : List.of(GRADEBOOK, FEEDBACK)) {
      if (names.contains(name) && !earlier.contains(name) && Files.exists(dir.resolve(name))) {
        throw new BadInputException(
            "%s already has a %s that Kingmaker did not write: choose another folder with --out"
                .formatted(dir, name));
      }
      if (!names.contains(name) && earlier.contains(name)) {
        Files.deleteIfExists(dir.resolve(name));
      }
    }
    if (!names.equals(earlier)) {
      Files.write(list, names);
    }
  }
}
