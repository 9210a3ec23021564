package kingmaker.arena.report.grading;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.run.Classroom.Student;

/** Finds the student whom an entry belongs to, by any of their names, logins and ids. */
public final class StudentIndex {
  private final Map<String, Set<Student>> exact = new HashMap<>();
  private final Map<String, Set<Student>> loose = new HashMap<>();

  StudentIndex(List<Student> students) {
    for (Student student : students) {
      for (String alias : student.aliases()) {
        exact.computeIfAbsent(alias, absent -> new LinkedHashSet<>()).add(student);
        loose.computeIfAbsent(folded(alias), absent -> new LinkedHashSet<>()).add(student);
      }
    }
    loose.remove("");
  }

  /** Returns the people on a roster, each with all the names that an entry of theirs may have. */
  public static List<Student> students(Roster roster) {
    return roster.people().stream().map(StudentIndex::student).distinct().toList();
  }

  /** Returns the students whom an entry's name fits best. */
  List<Student> match(String entry) {
    return List.copyOf(exact.getOrDefault(entry, loose.getOrDefault(folded(entry), Set.of())));
  }

  private static Student student(Roster.Person person) {
    String first = String.join(" ", person.all(Column.FIRST_NAME));
    String last = String.join(" ", person.all(Column.LAST_NAME));
    List<String> aliases = new ArrayList<>(person.all(Column.NAME));
    if (!(first + last).isEmpty()) {
      aliases.addAll(List.of((first + " " + last).strip(), (last + " " + first).strip()));
    }
    aliases.addAll(person.all(Column.LOGIN));
    person
        .all(Column.EMAIL)
        .forEach(email -> aliases.addAll(List.of(email, email.split("@", 2)[0])));
    List<String> ids = person.all(Column.ID);
    aliases.addAll(ids);
    if (aliases.isEmpty()) {
      throw person
          .row()
          .problem("this row names no student: fill in a name or an id, or remove the row");
    }
    return new Student(
        aliases.get(0), ids.isEmpty() ? "" : ids.get(0), aliases.stream().distinct().toList());
  }

  /** Drops what course systems and spreadsheets drop: case, accents, punctuation, leading zeros. */
  private static String folded(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^\\p{L}\\p{N}]", "")
        .replaceFirst("^0+(?=\\d+$)", "");
  }
}
