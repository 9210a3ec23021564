package kingmaker.arena.server.competition;

import static kingmaker.arena.tournament.imports.RosterTable.EMAILS;
import static kingmaker.arena.tournament.imports.RosterTable.FIRST_NAMES;
import static kingmaker.arena.tournament.imports.RosterTable.IDS;
import static kingmaker.arena.tournament.imports.RosterTable.LAST_NAMES;
import static kingmaker.arena.tournament.imports.RosterTable.LOGINS;
import static kingmaker.arena.tournament.imports.RosterTable.NAMES;

import java.io.ByteArrayInputStream;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import kingmaker.arena.tournament.imports.RosterTable;
import kingmaker.arena.tournament.imports.Spreadsheet;
import kingmaker.arena.util.input.BadInputException;

/** Reads a roster, as a spreadsheet or a course system saves it. */
final class RosterSheet {
  private static final int MAX_PEOPLE = 5000;
  private static final List<String> TEAMS = List.of("team", "teamname", "group", "groupname");

  record Person(String name, String id, String email, String team, Spreadsheet.Row row) {
    String identity() {
      return RosterSheet.identity(name, id, email);
    }
  }

  private RosterSheet() {}

  static List<Person> read(byte[] csv) {
    Map<String, Person> people = new LinkedHashMap<>();
    RosterTable.forEachPerson(isHeader -> sheet(csv, isHeader), row -> add(person(row), people));
    if (people.isEmpty()) {
      throw new BadInputException("The roster has a header but nobody under it.");
    }
    return List.copyOf(people.values());
  }

  /** Returns what tells one person from another: the id, or else the address, or else the name. */
  static String identity(String name, String id, String email) {
    return NameRules.folded(
        !id.isEmpty() ? "id " + id : !email.isEmpty() ? "email " + email : "name " + name);
  }

  private static void add(Person person, Map<String, Person> people) {
    if (people.put(person.identity(), person) != null) {
      throw person
          .row()
          .problem(
              "an earlier row has the same %s. Remove one, or give each person an id of their own"
                  .formatted(person.identity().split(" ", 2)[0]));
    }
    if (people.size() > MAX_PEOPLE) {
      throw person.row().problem("a roster may have at most " + MAX_PEOPLE + " people");
    }
  }

  private static Spreadsheet sheet(byte[] csv, Predicate<List<String>> isHeader) {
    return Spreadsheet.read(
        Path.of("The roster"),
        new ByteArrayInputStream(csv),
        Rosters.MAX_BYTES,
        isHeader,
        "name,id,email,team");
  }

  private static Person person(Spreadsheet.Row row) {
    String id = cell(row, IDS).isEmpty() ? cell(row, LOGINS) : RosterTable.plainId(cell(row, IDS));
    String email = cell(row, EMAILS);
    String name =
        Stream.of(
                cell(row, NAMES),
                (cell(row, FIRST_NAMES) + " " + cell(row, LAST_NAMES)).strip(),
                email,
                id)
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElseThrow(
                () -> row.problem("this row names nobody: fill in a name, or remove the row"));
    return new Person(name, id, email, cell(row, TEAMS), row);
  }

  private static String cell(Spreadsheet.Row row, List<String> keys) {
    try {
      return keys.stream()
          .map(row::get)
          .filter(text -> !text.isEmpty())
          .findFirst()
          .map(text -> NameRules.line("roster", "The " + keys.get(0), text, 200))
          .orElse("");
    } catch (Refusal.Invalid e) {
      throw row.problem(e.getMessage());
    }
  }
}
