package kingmaker.arena.tournament.imports;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;

/** A list of people, under the headings that spreadsheets and course systems give it. */
public final class RosterTable {
  public static final List<String> NAMES = List.of("name", "fullname", "student", "studentname");
  public static final List<String> FIRST_NAMES = List.of("firstname", "givenname");
  public static final List<String> LAST_NAMES = List.of("lastname", "surname", "familyname");
  public static final List<String> IDS = List.of("id", "studentid", "idnumber", "sisuserid");
  public static final List<String> LOGINS =
      List.of("entry", "username", "login", "sisloginid", "handle");
  public static final List<String> EMAILS = List.of("email", "emailaddress");

  private static final List<String> KNOWN =
      Stream.of(NAMES, LAST_NAMES, IDS, LOGINS, EMAILS).flatMap(List::stream).toList();

  private RosterTable() {}

  /** Visits each person's row. {@code open} reads the sheet anew, given the test for its header. */
  public static void forEachPerson(
      Function<Predicate<List<String>>, Spreadsheet> open, Consumer<Spreadsheet.Row> visitor) {
    sheet(open)
        .forEachRow(
            row -> {
              // Canvas puts this row under the header.
              if (!row.get("student").equals("Points Possible")) {
                visitor.accept(row);
              }
            });
  }

  /** Returns an id as it was meant. Data tools save the whole number 17 as 17.0. */
  public static String plainId(String cell) {
    return cell.replaceFirst("^(\\d+)\\.0$", "$1");
  }

  /**
   * Several columns are tried first, since "Student;ID" would pass for the one column StudentID.
   */
  private static Spreadsheet sheet(Function<Predicate<List<String>>, Spreadsheet> open) {
    Predicate<List<String>> named = keys -> keys.stream().anyMatch(KNOWN::contains);
    try {
      return open.apply(named.and(keys -> keys.size() > 1));
    } catch (BadInputException notSeveralColumns) {
      return open.apply(named);
    }
  }
}
