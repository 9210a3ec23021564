package kingmaker.arena.server.competition;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.imports.Spreadsheet;

/** A person on a roster, checked against the server's rules for names. */
record Invitee(String name, String id, String email, String team, Spreadsheet.Row row) {
  private static final int MAX_PEOPLE = 5000;

  static List<Invitee> allOn(Roster roster) {
    Map<String, Invitee> people = new LinkedHashMap<>();
    for (Roster.Person person : roster.people()) {
      Invitee invitee = of(person);
      if (people.put(invitee.identity(), invitee) != null) {
        throw invitee.row.problem(
            "an earlier row has the same %s. Remove one, or give each person an id of their own"
                .formatted(invitee.identity().split(" ", 2)[0]));
      }
      if (people.size() > MAX_PEOPLE) {
        throw invitee.row.problem("a roster may have at most " + MAX_PEOPLE + " people");
      }
    }
    return List.copyOf(people.values());
  }

  String identity() {
    return identity(name, id, email);
  }

  /** Returns what tells one person from another: the id, or else the address, or else the name. */
  static String identity(String name, String id, String email) {
    return NameRules.folded(
        !id.isEmpty() ? "id " + id : !email.isEmpty() ? "email " + email : "name " + name);
  }

  private static Invitee of(Roster.Person person) {
    String id = cell(person, person.first(Column.ID).isEmpty() ? Column.LOGIN : Column.ID);
    String email = cell(person, Column.EMAIL);
    String joined =
        (cell(person, Column.FIRST_NAME) + " " + cell(person, Column.LAST_NAME)).strip();
    String name =
        Stream.of(cell(person, Column.NAME), joined, email, id)
            .filter(text -> !text.isEmpty())
            .findFirst()
            .orElseThrow(
                () ->
                    person
                        .row()
                        .problem("this row names nobody: fill in a name, or remove the row"));
    return new Invitee(name, id, email, cell(person, Column.TEAM), person.row());
  }

  private static String cell(Roster.Person person, Column column) {
    String text = person.first(column);
    try {
      return text.isEmpty()
          ? ""
          : NameRules.line("roster", "The " + column.keys().get(0), text, 200);
    } catch (Refusal.Invalid e) {
      throw person.row().problem(e.getMessage());
    }
  }
}
