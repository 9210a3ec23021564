package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.run.Classroom.RosterCells;
import kingmaker.arena.tournament.run.Classroom.Student;

/** Finds the students on a roster by one kind of id at a time, or by name. */
public final class StudentIndex {
  /** What a student can be looked up by. */
  enum IdKind {
    ID(RosterCells::ids),
    LOGIN(RosterCells::logins),
    EMAIL(RosterCells::emails),
    MAILBOX(cells -> cells.emails().stream().map(email -> email.split("@", 2)[0]).toList()),
    CANVAS(cells -> List.of(cells.canvasId())),
    PARTICIPANT(cells -> List.of(cells.participant())),
    GITHUB(cells -> List.of(cells.github())),
    ENTRY(cells -> List.of(cells.entry()));

    @SuppressWarnings("ImmutableEnumChecker") // The functions have no state.
    private final Function<RosterCells, List<String>> values;

    IdKind(Function<RosterCells, List<String>> values) {
      this.values = values;
    }

    List<String> of(Student student) {
      return student.cells().map(values).orElse(List.of()).stream()
          .filter(value -> !value.isEmpty())
          .toList();
    }
  }

  private final List<Student> students;
  private final Map<List<Object>, Set<Student>> index = new HashMap<>();
  private final Set<IdKind> present = new HashSet<>();

  StudentIndex(List<Student> students) {
    this.students = students;
    for (Student student : students) {
      for (String alias : student.aliases()) {
        put("alias", alias, student);
        put("folded alias", NameForms.folded(alias), student);
      }
      for (IdKind key : IdKind.values()) {
        for (String value : key.of(student)) {
          present.add(key);
          put(key, value.toLowerCase(Locale.ROOT), student);
          put(List.of(key), NameForms.withoutZeros(value), student);
        }
      }
      for (String name : names(student)) {
        put("words", NameForms.words(NameForms.firstNameFirst(name)), student);
        NameForms.orders(name).forEach(form -> put("name", form, student));
      }
      groups(student).forEach(group -> put("group", NameForms.folded(group), student));
    }
  }

  /** Returns the people on a roster. Rows that repeat one person, ids and all, count once. */
  public static List<Student> students(Roster roster) {
    return roster.people().stream().map(StudentIndex::student).distinct().toList();
  }

  static List<String> names(Student student) {
    return student.cells().map(RosterCells::names).orElse(List.of());
  }

  static List<String> groups(Student student) {
    return student.cells().map(RosterCells::groups).orElse(List.of());
  }

  List<Student> all() {
    return students;
  }

  boolean has(IdKind key) {
    return present.contains(key);
  }

  /** An id may differ only in letter case, or else in the zeros before a number. */
  List<Student> by(IdKind key, String value) {
    List<Student> exact = get(key, value.toLowerCase(Locale.ROOT));
    return exact.isEmpty() ? get(List.of(key), NameForms.withoutZeros(value)) : exact;
  }

  /** Returns those with the same words in the same order, or else all whom the letters fit. */
  List<Student> named(String name) {
    String words = NameForms.words(NameForms.firstNameFirst(name));
    List<Student> same = words.contains(" ") ? get("words", words) : List.of();
    return same.isEmpty() ? get("name", NameForms.folded(name)) : same;
  }

  List<Student> group(String name) {
    List<Student> members = get("group", NameForms.folded(name));
    List<Student> exact = members.stream().filter(s -> groups(s).contains(name)).toList();
    return exact.isEmpty() ? members : exact;
  }

  /** Returns those who have exactly this id, login or address. */
  List<Student> identified(String text) {
    return Stream.of(IdKind.ID, IdKind.LOGIN, IdKind.EMAIL, IdKind.MAILBOX, IdKind.PARTICIPANT)
        .flatMap(key -> get(key, text.toLowerCase(Locale.ROOT)).stream())
        .distinct()
        .toList();
  }

  /** Returns the students whom a text fits best, when nothing says what kind of text it is. */
  List<Student> match(String text) {
    List<Student> exact = get("alias", text);
    if (!exact.isEmpty() && exact.stream().anyMatch(s -> !names(s).contains(text))) {
      return exact;
    }
    if (!exact.isEmpty() && !text.contains(" ") && !get("words", NameForms.words(text)).isEmpty()) {
      return get("words", NameForms.words(text));
    }
    List<Student> named = named(text);
    return NameForms.words(text).contains(" ") && !named.isEmpty() && identified(text).isEmpty()
        ? named
        : Stream.concat(named.stream(), get("folded alias", NameForms.folded(text)).stream())
            .distinct()
            .toList();
  }

  private void put(Object kind, String value, Student student) {
    if (!value.isEmpty()) {
      index.computeIfAbsent(List.of(kind, value), absent -> new LinkedHashSet<>()).add(student);
    }
  }

  private List<Student> get(Object kind, String value) {
    return List.copyOf(index.getOrDefault(List.of(kind, value), Set.of()));
  }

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
            person.late(),
            aliases.size() == names.size() ? person.row().offset() : 0);
    return new Student(
        aliases.get(0),
        ids.isEmpty() ? cells.participant() : ids.get(0),
        aliases.stream().distinct().toList(),
        Optional.of(cells));
  }
}
