package kingmaker.arena.report.grading;

import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.tournament.imports.SheetFile;
import kingmaker.arena.tournament.run.Classroom.Student;

/** Reads the roster that a tournament file names. */
public final class Roster {
  private Roster() {}

  public static List<Student> read(Path file) {
    return StudentIndex.students(kingmaker.arena.tournament.imports.Roster.read(file, SheetFile.Encoding.of("", "grades --encoding")));
  }
}
