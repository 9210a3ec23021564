package kingmaker.arena.server.competition;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.store.Invitation;
import kingmaker.arena.store.Team;

/**
 * How a roster file differs from the stored roster. A blank cell changes nothing.
 *
 * @param gone the people on the stored roster who are not in the file
 * @param same the number of people who are in both, unchanged
 */
record RosterChanges(
    List<Invitee> added, List<Changed> changed, List<Members.Person> gone, int same) {
  /** A person in both, with the cells that they get. */
  record Changed(Members.Person before, Invitee after) {
    Invitation row() {
      return before.invitation().orElseThrow();
    }

    /**
     * A move by the organiser or by a team code is kept, as long as the file's cell is as it was.
     */
    boolean movesTeam() {
      String team = NameRules.folded(after.team());
      return !team.isEmpty()
          && !team.equals(NameRules.folded(row().teamName()))
          && !team.equals(NameRules.folded(teamName()));
    }

    /** The old link may have been sent to the wrong address. */
    boolean needsNewLink() {
      return !row().accepted()
          && !row().email().isEmpty()
          && !row().email().equalsIgnoreCase(after.email());
    }

    List<String> differences() {
      List<String> all = new ArrayList<>();
      note(all, "name", row().name(), after.name());
      note(all, "id", row().studentId(), after.id());
      note(all, "email", row().email(), after.email());
      if (movesTeam()) {
        note(all, "team", teamName(), after.team());
      }
      if (needsNewLink()) {
        all.add("gets a new link");
      }
      return all;
    }

    private String teamName() {
      return before.team().map(Team::name).orElse("");
    }

    private static void note(List<String> all, String what, String old, String now) {
      if (!old.equals(now)) {
        all.add(what + " " + (old.isEmpty() ? "(none)" : old) + " → " + now);
      }
    }
  }

  private static final int ID = 0;
  private static final int EMAIL = 1;
  private static final int NAME = 2;

  /**
   * The cells that identify a person, the surest first. Two that agree outweigh a mistyped third.
   */
  private static final List<List<Integer>> KEYS =
      List.of(
          List.of(ID, EMAIL),
          List.of(ID, NAME),
          List.of(EMAIL, NAME),
          List.of(ID),
          List.of(EMAIL),
          List.of(NAME));

  static RosterChanges between(List<Members.Person> everyone, List<Invitee> file) {
    Set<Members.Person> stored = new LinkedHashSet<>(everyone);
    stored.removeIf(person -> person.invitation().isEmpty());
    Set<Invitee> unmatched = new LinkedHashSet<>(file);
    Map<Invitee, Members.Person> matches = new HashMap<>();
    for (List<Integer> key : KEYS) {
      Map<List<String>, Members.Person> olds = unique(stored, person -> key(key, cells(person)));
      unique(unmatched, row -> key(key, cells(row)))
          .forEach(
              (value, row) -> {
                Members.Person old = olds.get(value);
                if (old != null
                    && !(key.equals(List.of(NAME)) && areNamesakes(cells(old), cells(row)))) {
                  matches.put(row, old);
                  stored.remove(old);
                  unmatched.remove(row);
                }
              });
    }
    List<Changed> changed =
        file.stream()
            .flatMap(row -> Stream.ofNullable(matches.get(row)).map(old -> merged(old, row)))
            .filter(change -> !change.differences().isEmpty())
            .toList();
    return new RosterChanges(
        List.copyOf(unmatched), changed, List.copyOf(stored), matches.size() - changed.size());
  }

  /**
   * Returns only the new people, for a file that nobody previews. Without a preview, another id
   * always means another person.
   */
  static RosterChanges additions(List<Invitation> stored, List<Invitee> file) {
    Set<String> known = new HashSet<>();
    stored.forEach(old -> known.add(Invitee.identity(old.name(), old.studentId(), old.email())));
    List<Invitee> added =
        file.stream()
            .filter(row -> !known.contains(row.identity()))
            .filter(
                row ->
                    row.email().isEmpty() || !known.contains(Invitee.identity("", "", row.email())))
            .toList();
    return new RosterChanges(added, List.of(), List.of(), file.size() - added.size());
  }

  private static Changed merged(Members.Person old, Invitee row) {
    Invitation was = old.invitation().orElseThrow();
    boolean nameless = row.name().equals(row.email()) || row.name().equals(row.id());
    boolean hadName = !was.name().equals(was.email()) && !was.name().equals(was.studentId());
    return new Changed(
        old,
        new Invitee(
            nameless && hadName ? was.name() : row.name(),
            row.id().isEmpty() ? was.studentId() : row.id(),
            row.email().isEmpty() ? was.email() : row.email(),
            row.team(),
            row.row()));
  }

  /** Two rows with one name are different people if both their ids and their addresses differ. */
  private static boolean areNamesakes(List<String> old, List<String> now) {
    return Stream.of(ID, EMAIL)
        .noneMatch(cell -> old.get(cell).isEmpty() || now.get(cell).isEmpty());
  }

  /** Returns the items by their key, without those whose key has a blank cell or is shared. */
  private static <T> Map<List<String>, T> unique(Set<T> items, Function<T, List<String>> key) {
    Map<List<String>, T> unique = new HashMap<>();
    items.stream()
        .collect(Collectors.groupingBy(key))
        .forEach(
            (value, sharing) -> {
              if (sharing.size() == 1 && !value.contains("")) {
                unique.put(value, sharing.get(0));
              }
            });
    return unique;
  }

  private static List<String> key(List<Integer> key, List<String> cells) {
    return key.stream().map(cells::get).map(NameRules::folded).toList();
  }

  private static List<String> cells(Members.Person person) {
    Invitation row = person.invitation().orElseThrow();
    return List.of(row.studentId(), row.email(), row.name());
  }

  private static List<String> cells(Invitee row) {
    return List.of(row.id(), row.email(), row.name());
  }
}
