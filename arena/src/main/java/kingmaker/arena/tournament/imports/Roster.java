package kingmaker.arena.tournament.imports;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/**
 * A list of people, as a spreadsheet or a course system saves it. The commands and the server both
 * read rosters with this class.
 *
 * @param sheet the table that the people came from, with its separator and encoding
 */
public record Roster(Spreadsheet sheet, List<Person> people) {
  private static final int MAX_FILE_BYTES = 8 << 20;

  /** What a column can hold, and the keys of the headings that mean it, the preferred one first. */
  public enum Column {
    NAME("name fullname student studentname"),
    FIRST_NAME("firstname givenname"),
    LAST_NAME("lastname surname familyname"),
    ID("id studentid idnumber sisuserid"),
    LOGIN("entry username login sisloginid handle"),
    EMAIL("email emailaddress"),
    TEAM("team teamname group groupname");

    private final String keys;

    Column(String keys) {
      this.keys = keys;
    }

    public List<String> keys() {
      return List.of(keys.split(" "));
    }
  }

  /** One person's row. */
  public record Person(Spreadsheet.Row row) {
    /** Returns the filled cells of a kind. Canvas, for example, gives two ids. */
    public List<String> all(Column column) {
      return column.keys().stream()
          .map(row::get)
          .filter(cell -> !cell.isEmpty())
          .map(cell -> Normalizer.normalize(cell, Normalizer.Form.NFC))
          // Data tools save the whole number 17 as 17.0.
          .map(cell -> column == Column.ID ? cell.replaceFirst("^(\\d+)\\.0$", "$1") : cell)
          .toList();
    }

    /** Returns the preferred cell of a kind, or an empty string. */
    public String first(Column column) {
      return all(column).stream().findFirst().orElse("");
    }
  }

  public static Roster read(Path file, SheetFile.Encoding encoding) {
    try (InputStream in = Files.newInputStream(file)) {
      return of(SheetFile.read(file, in, MAX_FILE_BYTES, encoding), "name,id,username");
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + IoProblems.describe(e), e);
    }
  }

  /** {@code exampleHeader} is for the message when the file has no header. */
  public static Roster of(SheetFile file, String exampleHeader) {
    Spreadsheet sheet = findHeader(file, exampleHeader);
    List<Person> people = new ArrayList<>();
    sheet.forEachRow(
        row -> {
          // Canvas puts this row under the header.
          if (!row.get("student").equals("Points Possible")) {
            people.add(new Person(row));
          }
        });
    if (people.isEmpty()) {
      throw new BadInputException(file.name() + " has a header but no student");
    }
    return new Roster(sheet, List.copyOf(people));
  }

  /** Returns what the user should check, such as a guessed encoding. */
  public List<String> warnings() {
    return sheet.file().warnings();
  }

  /** Tries several columns first, because "Student;ID" also fits the single column StudentID. */
  private static Spreadsheet findHeader(SheetFile file, String example) {
    Predicate<List<String>> identifiesPeople =
        keys ->
            Stream.of(Column.NAME, Column.LAST_NAME, Column.ID, Column.LOGIN, Column.EMAIL)
                .anyMatch(column -> column.keys().stream().anyMatch(keys::contains));
    try {
      return Spreadsheet.of(file, identifiesPeople.and(keys -> keys.size() > 1), example);
    } catch (BadInputException notSeveralColumns) {
      return Spreadsheet.of(file, identifiesPeople, example);
    }
  }
}
