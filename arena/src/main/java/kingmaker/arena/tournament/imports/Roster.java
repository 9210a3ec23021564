package kingmaker.arena.tournament.imports;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/**
 * A list of people, as a spreadsheet or a course system saves it. The commands and the server both
 * read rosters with this class.
 *
 * @param sheet the table that the people came from, with its separator and encoding
 */
public record Roster(Spreadsheet sheet, RosterColumns columns, List<Person> people) {
  private static final int MAX_FILE_BYTES = 8 << 20;
  private static final int MAX_NAME = 200;

  /** Moodle's "Participant 701", in any language. Many have no space, as in "Deelnemer701". */
  private static final Pattern PARTICIPANT =
      Pattern.compile("(?:\\p{L}{4,}[ /]\\D{0,20}|\\p{Lu}\\p{Ll}{7,}|[^\\p{ASCII}]{2,20} ?)(\\d+)");

  /** What a column can hold, and the keys of the headings that mean it, the preferred one first. */
  public enum Column {
    NAME("name fullname student studentname sortablename"),
    FIRST_NAME("firstname givenname forename"),
    LAST_NAME("lastname surname familyname"),
    ID("id studentid idnumber sisuserid sid orgdefinedid studentnumber identifier canvasuserid"),
    LOGIN("entry username login sisloginid handle loginid githubusername"),
    EMAIL("email emailaddress"),
    TEAM("team teamname group groupname groups"),
    LATE("late latenesshms lateness status");

    private final String keys;

    Column(String keys) {
      this.keys = keys;
    }

    public List<String> keys() {
      return List.of(keys.split(" "));
    }

    /** Returns what a file or a form calls it, such as {@code first_name}. */
    public String setting() {
      return this == TEAM ? "group" : name().toLowerCase(Locale.ROOT);
    }
  }

  /** One person's row. */
  public record Person(Spreadsheet.Row row, RosterColumns columns) {
    /** Returns the filled cells of a kind. Canvas, for example, gives two ids. */
    public List<String> all(Column column) {
      return cells(column)
          .filter(cell -> column != Column.ID || !PARTICIPANT.matcher(cell).matches())
          .toList();
    }

    /** Returns the preferred cell of a kind, or an empty string. */
    public String first(Column column) {
      return all(column).stream().findFirst().orElse("");
    }

    /** Returns Moodle's participant number. It is no id, as it belongs to one assignment. */
    public Optional<String> participant() {
      return cells(Column.ID)
          .map(PARTICIPANT::matcher)
          .filter(Matcher::matches)
          .map(match -> match.group(1))
          .findFirst();
    }

    /** Returns the number that Canvas puts in the names of uploads, if Canvas wrote the roster. */
    public Optional<String> canvasId() {
      return columns.canvasId().map(key -> cell(Column.ID, key)).filter(id -> !id.isEmpty());
    }

    /** Returns the short cells of the columns that are ignored. */
    public List<String> ignored() {
      List<String> headings = columns.sheet().headings();
      return columns.ignored().stream()
          .map(heading -> row.cell(headings.indexOf(heading)))
          .filter(cell -> !cell.isEmpty() && cell.length() <= MAX_NAME)
          .toList();
    }

    private Stream<String> cells(Column column) {
      return columns.keys(column).stream()
          .map(key -> cell(column, key))
          .filter(cell -> !cell.isEmpty());
    }

    private String cell(Column column, String key) {
      String cell = Normalizer.normalize(row.get(key), Normalizer.Form.NFC);
      // Brightspace writes #17, and data tools save the whole number 17 as 17.0.
      return column == Column.ID || column == Column.LOGIN
          ? cell.replaceFirst("^#", "").replaceFirst("^(\\d+)\\.0$", "$1")
          : cell;
    }
  }

  public static Roster read(Path file, SheetFile.Encoding encoding) {
    return read(file, encoding, Map.of());
  }

  /** Reads a file. {@code named} gives the headings that the teacher chose. */
  public static Roster read(Path file, SheetFile.Encoding encoding, Map<Column, String> named) {
    try (InputStream in = Files.newInputStream(file)) {
      return of(
          SheetFile.read(file, in, MAX_FILE_BYTES, encoding),
          "name,id,username. Or name your headings under [roster_columns] in the tournament file,"
              + " as in id = \"Matrikelnummer\"",
          named);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + IoProblems.describe(e), e);
    }
  }

  /** {@code exampleHeader} is for the message when the file has no header. */
  public static Roster of(SheetFile file, String exampleHeader) {
    return of(file, exampleHeader, Map.of());
  }

  /** A heading in {@code named} replaces the usual ones of its kind. A blank one is left out. */
  public static Roster of(SheetFile file, String exampleHeader, Map<Column, String> named) {
    Spreadsheet sheet = findHeader(file, exampleHeader, named);
    RosterColumns columns = new RosterColumns(sheet, named);
    List<Person> rows = new ArrayList<>();
    sheet.forEachRow(row -> rows.add(new Person(row, columns)));
    // Canvas has an optional posting row and a row of possible points above its students.
    int first = 0;
    for (int i = 0; i < Math.min(2, rows.size()); i++) {
      first = isPointsPossible(rows.get(i)) ? i + 1 : first;
    }
    List<Person> people =
        rows.stream()
            .skip(first)
            .filter(person -> !isPointsPossible(person) && !isTotal(person))
            .filter(person -> !person.row().get("student").equals("Student, Test"))
            .toList();
    if (people.isEmpty()) {
      throw new BadInputException(file.name() + " has a header but no student");
    }
    return new Roster(sheet, columns, people);
  }

  /** Returns what the user should check, such as a guessed encoding. */
  public List<String> warnings() {
    return sheet.file().warnings();
  }

  /** A teacher may have added a row of sums under the students. */
  private static boolean isTotal(Person person) {
    return person.row().cell(0).matches("(?i)(totals?|sum|average|mean|median):?")
        && Stream.of(Column.ID, Column.LOGIN, Column.EMAIL, Column.FIRST_NAME)
            .flatMap(column -> person.all(column).stream())
            .allMatch(person.row().cell(0)::equals);
  }

  /** In every language Canvas indents this row by four spaces, and gives it no id. */
  static boolean isPointsPossible(Person person) {
    String text = person.columns().sheet().file().text();
    int start = person.row().offset();
    return person.row().get("student").equals("Points Possible")
        || (person.columns().canvasId().isPresent()
            && person.canvasId().isEmpty()
            && (text.startsWith("    ", start) || text.startsWith("\"    ", start)));
  }

  /** Tries several columns first, because "Student;ID" also fits the single column StudentID. */
  private static Spreadsheet findHeader(SheetFile file, String example, Map<Column, String> named) {
    List<String> wanted =
        Stream.of(Column.NAME, Column.LAST_NAME, Column.ID, Column.LOGIN, Column.EMAIL)
            .flatMap(column -> RosterColumns.wanted(column, named).stream())
            .toList();
    Predicate<List<String>> identifiesPeople = keys -> wanted.stream().anyMatch(keys::contains);
    try {
      return Spreadsheet.of(file, identifiesPeople.and(keys -> keys.size() > 1), example);
    } catch (BadInputException notSeveralColumns) {
      return Spreadsheet.of(file, identifiesPeople, example);
    }
  }
}
