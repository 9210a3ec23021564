package kingmaker.arena.server.competition;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;
import kingmaker.arena.tournament.imports.Roster;

/**
 * What applying a roster file would do, with a line for each person.
 *
 * @param gone those who are on the roster and not in the file
 * @param same the number of people for whom nothing changes
 * @param columns which of the file's columns were read as what
 */
public record RosterPreview(
    List<String> added,
    List<String> changed,
    List<String> gone,
    int same,
    String columns,
    List<String> warnings) {
  static RosterPreview of(RosterChanges changes, Roster roster) {
    return new RosterPreview(
        changes.added().stream()
            .map(row -> line(row.name(), row.id(), row.email(), row.team()))
            .toList(),
        changes.changed().stream()
            .map(change -> change.row().name() + ": " + String.join(", ", change.differences()))
            .toList(),
        changes.gone().stream().map(RosterPreview::line).toList(),
        changes.same(),
        roster.columns().description(),
        roster.warnings());
  }

  public boolean changesNothing() {
    return added.isEmpty() && changed.isEmpty() && gone.isEmpty();
  }

  private static String line(Members.Person person) {
    Invitation row = person.invitation().orElseThrow();
    return line(
        row.name(),
        row.studentId(),
        row.email(),
        person.team().map(Team::name).orElse(""),
        row.accepted() ? "has joined" : "");
  }

  private static String line(String... cells) {
    return Stream.of(cells)
        .filter(cell -> !cell.isEmpty())
        .distinct()
        .collect(Collectors.joining(" · "));
  }
}
