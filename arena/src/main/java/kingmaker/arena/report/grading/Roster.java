package kingmaker.arena.report.grading;

import static kingmaker.arena.tournament.imports.RosterTable.EMAILS;
import static kingmaker.arena.tournament.imports.RosterTable.FIRST_NAMES;
import static kingmaker.arena.tournament.imports.RosterTable.IDS;
import static kingmaker.arena.tournament.imports.RosterTable.LAST_NAMES;
import static kingmaker.arena.tournament.imports.RosterTable.LOGINS;
import static kingmaker.arena.tournament.imports.RosterTable.NAMES;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import kingmaker.arena.tournament.imports.RosterTable;
import kingmaker.arena.tournament.imports.Spreadsheet;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/** Who is in the class, and which of them an entry belongs to. */
public final class Roster {
  private static final int MAX_BYTES = 8 << 20;

  private final Map<String, Set<Student>> exact = new HashMap<>();
  private final Map<String, Set<Student>> loose = new HashMap<>();

  Roster(List<Student> students) {
    for (Student student : students) {
      for (String alias : student.aliases()) {
        exact.computeIfAbsent(alias, absent -> new LinkedHashSet<>()).add(student);
        loose.computeIfAbsent(folded(alias), absent -> new LinkedHashSet<>()).add(student);
      }
    }
    loose.remove("");
  }

  /** Reads a CSV file, as a spreadsheet or a course system saves it. */
  public static List<Student> read(Path file) {
    Set<Student> students = new LinkedHashSet<>();
    RosterTable.forEachPerson(isHeader -> sheet(file, isHeader), row -> students.add(student(row)));
    if (students.isEmpty()) {
      throw new BadInputException(file + " has a header but no student");
    }
    return List.copyOf(students);
  }

  /** Returns the students whom an entry's name fits best. */
  List<Student> match(String entry) {
    return List.copyOf(exact.getOrDefault(entry, loose.getOrDefault(folded(entry), Set.of())));
  }

  private static Spreadsheet sheet(Path file, Predicate<List<String>> isHeader) {
    try (InputStream in = Files.newInputStream(file)) {
      return Spreadsheet.read(file, in, MAX_BYTES, isHeader, "name,id,username");
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + IoProblems.describe(e), e);
    }
  }

  private static Student student(Spreadsheet.Row row) {
    String first = String.join(" ", cells(row, FIRST_NAMES));
    String last = String.join(" ", cells(row, LAST_NAMES));
    List<String> aliases = new ArrayList<>(cells(row, NAMES));
    if (!(first + last).isEmpty()) {
      aliases.addAll(List.of((first + " " + last).strip(), (last + " " + first).strip()));
    }
    aliases.addAll(cells(row, LOGINS));
    cells(row, EMAILS).forEach(email -> aliases.addAll(List.of(email, email.split("@", 2)[0])));
    List<String> ids = cells(row, IDS).stream().map(RosterTable::plainId).toList();
    aliases.addAll(ids);
    if (aliases.isEmpty()) {
      throw row.problem("this row names no student: fill in a name or an id, or remove the row");
    }
    return new Student(
        aliases.get(0), ids.isEmpty() ? "" : ids.get(0), aliases.stream().distinct().toList());
  }

  private static List<String> cells(Spreadsheet.Row row, List<String> keys) {
    return keys.stream()
        .map(row::get)
        .filter(cell -> !cell.isEmpty())
        .map(cell -> Normalizer.normalize(cell, Normalizer.Form.NFC))
        .toList();
  }

  /** Drops what course systems and spreadsheets drop: case, accents, punctuation, leading zeros. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "")
        .replaceFirst("^0+(?=\\d+$)", "");
  }
}
