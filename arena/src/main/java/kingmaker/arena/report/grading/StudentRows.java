package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.tournament.imports.LateCells;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.run.Classroom.RosterCells;
import kingmaker.arena.tournament.run.Classroom.Student;

/** Turns a roster's row into the student that is stored with a class. */
final class StudentRows {
  private StudentRows() {}

  static Student student(Roster.Person person) {
    String first = String.join(" ", person.all(Column.FIRST_NAME));
    String last = String.join(" ", person.all(Column.LAST_NAME));
    List<String> names = new ArrayList<>(person.all(Column.NAME));
    // Beside a column of first names, "Name" may hold only the family name.
    String joined = (first + " " + last).strip();
    if (!joined.isEmpty() && (names.isEmpty() || !last.isEmpty())) {
      names.add(joined);
    } else if (!first.isEmpty() && !names.get(0).contains(first)) {
      names.set(0, first + " " + names.get(0));
    }
    List<String> ids = person.all(Column.ID);
    List<String> emails = person.all(Column.EMAIL);
    List<String> aliases = new ArrayList<>(names);
    aliases.addAll(person.all(Column.LOGIN));
    emails.forEach(email -> aliases.addAll(List.of(email, email.split("@", 2)[0])));
    aliases.addAll(ids);
    person.participant().ifPresent(number -> aliases.add("Participant " + number));
    if (aliases.isEmpty()) {
      throw person
          .row()
          .problem("this row names no student: fill in a name or an id, or remove the row");
    }
    RosterCells cells =
        new RosterCells(
            names,
            ids,
            person.all(Column.LOGIN),
            emails,
            person.all(Column.TEAM).stream()
                .flatMap(cell -> Stream.concat(Stream.of(cell), Stream.of(cell.split(", "))))
                .distinct()
                .toList(),
            person.canvasId().orElse(""),
            person.participant().orElse(""),
            person.row().get("githubusername"),
            person.row().get("entry"),
            LateCells.isLate(person),
            person.row().get("status").startsWith("Submitted"),
            names.isEmpty() && person.participant().isPresent() ? person.ignored() : List.of(),
            aliases.size() == names.size() ? person.row().offset() : 0);
    return new Student(
        aliases.get(0),
        ids.isEmpty() ? cells.participant() : ids.get(0),
        aliases.stream().distinct().toList(),
        Optional.of(cells));
  }
}
