package kingmaker.arena.report.grading;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import kingmaker.arena.tournament.imports.Roster;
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

  /** The forms of text that are indexed, besides the ids. */
  private enum TextKind {
    ALIAS,
    FOLDED_ALIAS,
    NAME_IN_ORDER,
    NAME_IN_ANY_ORDER,
    IGNORED_CELL
  }

  private record Key(Enum<?> kind, String value, boolean withoutZeros) {}

  private final List<Student> students;
  private final RosterGroups groups;
  private final Map<Key, Set<Student>> index = new HashMap<>();
  private final Set<IdKind> present = new HashSet<>();

  StudentIndex(List<Student> students) {
    this.students = students;
    groups = new RosterGroups(students);
    for (Student student : students) {
      for (String alias : student.aliases()) {
        put(TextKind.ALIAS, alias, student);
        put(TextKind.FOLDED_ALIAS, NameForms.folded(alias), student);
      }
      for (IdKind kind : IdKind.values()) {
        for (String value : kind.of(student)) {
          present.add(kind);
          put(kind, value.toLowerCase(Locale.ROOT), student);
          put(new Key(kind, NameForms.withoutZeros(value), true), student);
        }
      }
      for (String name : names(student)) {
        put(TextKind.NAME_IN_ORDER, NameForms.words(NameForms.firstNameFirst(name)), student);
        NameForms.orders(name).forEach(form -> put(TextKind.NAME_IN_ANY_ORDER, form, student));
      }
      for (String cell : student.cells().map(RosterCells::ignored).orElse(List.of())) {
        put(TextKind.IGNORED_CELL, NameForms.folded(cell), student);
      }
    }
  }

  /** Returns the people on a roster. Rows that repeat one person, ids and all, count once. */
  public static List<Student> students(Roster roster) {
    return roster.people().stream().map(StudentRows::student).distinct().toList();
  }

  /** Returns the student on one row. */
  static Student student(Roster.Person person) {
    return StudentRows.student(person);
  }

  /** Returns whether a text resembles the student's name, or the roster gives no name. */
  static boolean mayBeNamed(Student student, String text) {
    List<String> names = names(student);
    return names.isEmpty() || names.stream().anyMatch(name -> NameForms.resembles(text, name));
  }

  /** Like {@link #mayBeNamed}, but the text may have nothing besides the name's words. */
  static boolean isSpelledBy(Student student, String text) {
    List<String> names = names(student);
    return names.isEmpty() || names.stream().anyMatch(name -> NameForms.spells(text, name));
  }

  static List<String> names(Student student) {
    return student.cells().map(RosterCells::names).orElse(List.of());
  }

  RosterGroups groups() {
    return groups;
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
    return exact.isEmpty() ? get(new Key(key, NameForms.withoutZeros(value), true)) : exact;
  }

  /** Returns those with the same words in the same order, or else all whom the letters fit. */
  List<Student> named(String name) {
    String words = NameForms.words(NameForms.firstNameFirst(name));
    List<Student> same = words.contains(" ") ? get(TextKind.NAME_IN_ORDER, words) : List.of();
    return same.isEmpty() ? get(TextKind.NAME_IN_ANY_ORDER, NameForms.folded(name)) : same;
  }

  /** Returns those who have this text in one of their {@link RosterCells#ignored} cells. */
  List<Student> mentioning(String text) {
    return get(TextKind.IGNORED_CELL, NameForms.folded(text));
  }

  /** Returns those whom messages and the grade sheet show with this id. */
  List<Student> withShownId(String id) {
    return students.stream().filter(s -> !id.isEmpty() && s.id().equals(id)).toList();
  }

  /** An id that the roster lacks may be that of someone whose cell is empty. */
  OwnerMatch unknown(String reason, IdKind kind, List<Student> candidates) {
    List<Student> without = students.stream().filter(s -> kind.of(s).isEmpty()).toList();
    return OwnerMatch.unknown(reason, OwnerMatch.union(candidates, without));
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
    List<Student> exact = get(TextKind.ALIAS, text);
    // An id, login or address that is written exactly so goes before a name.
    if (exact.stream().anyMatch(student -> !names(student).contains(text))) {
      return exact;
    }
    String words = NameForms.words(text);
    if (!exact.isEmpty() && !text.contains(" ") && !get(TextKind.NAME_IN_ORDER, words).isEmpty()) {
      return get(TextKind.NAME_IN_ORDER, words);
    }
    List<Student> named = named(text);
    return words.contains(" ") && !named.isEmpty() && identified(text).isEmpty()
        ? named
        : OwnerMatch.union(named, get(TextKind.FOLDED_ALIAS, NameForms.folded(text)));
  }

  private void put(Enum<?> kind, String value, Student student) {
    put(new Key(kind, value, false), student);
  }

  private void put(Key key, Student student) {
    if (!key.value().isEmpty()) {
      index.computeIfAbsent(key, absent -> new LinkedHashSet<>()).add(student);
    }
  }

  private List<Student> get(Enum<?> kind, String value) {
    return get(new Key(kind, value, false));
  }

  private List<Student> get(Key key) {
    return List.copyOf(index.getOrDefault(key, Set.of()));
  }
}
