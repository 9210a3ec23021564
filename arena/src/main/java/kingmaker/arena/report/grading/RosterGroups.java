package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.tournament.run.Classroom.RosterCells;
import kingmaker.arena.tournament.run.Classroom.Student;

/** The groups on a roster. Names that differ only in letter case are one group. */
final class RosterGroups {
  private final Map<String, List<Student>> members = new LinkedHashMap<>();

  /** A download may drop a name's punctuation, which makes "Team 1.1" and "Team 11" alike. */
  private final Map<String, List<String>> alike = new HashMap<>();

  RosterGroups(List<Student> students) {
    for (Student student : students) {
      groupsOf(student).stream()
          .map(RosterGroups::key)
          .distinct()
          .forEach(key -> members.computeIfAbsent(key, k -> new ArrayList<>()).add(student));
    }
    for (String key : members.keySet()) {
      alike.computeIfAbsent(NameForms.folded(key), k -> new ArrayList<>()).add(key);
    }
  }

  /** Returns the members of each group. */
  Collection<List<Student>> all() {
    return members.values();
  }

  /** Returns the match of an upload that is named after a group, if there is such a group. */
  Optional<OwnerMatch> named(String name) {
    List<String> fitting = members.containsKey(key(name)) ? List.of(key(name)) : alike(name);
    if (fitting.size() > 1) {
      String problem = "\"%s\" fits the groups %s".formatted(name, String.join(" and ", fitting));
      return Optional.of(OwnerMatch.unsure(problem, membersOf(fitting)));
    }
    return fitting.stream().findAny().map(key -> match(key, "group " + name));
  }

  /** Like {@link #named}, for an upload that also gives one of the members. */
  Optional<OwnerMatch> named(String name, Student member) {
    return alike(name).stream()
        .filter(key -> membersOf(List.of(key)).contains(member))
        .findFirst()
        .map(key -> match(key, "group " + name));
  }

  /** Returns the match of a student's group. Of several, it takes those who share them all. */
  Optional<OwnerMatch> of(Student student) {
    List<String> own = groupsOf(student);
    return own.stream()
        .findFirst()
        .map(cell -> match(key(cell), "group " + cell))
        .map(
            match ->
                match.withPeers(membersOf(own.stream().flatMap(g -> alike(g).stream()).toList())));
  }

  /** Returns the members of all groups whose names are like this one. */
  List<Student> membersLike(String name) {
    return membersOf(alike(name));
  }

  /** A group with a like name may be the same one, mistyped. */
  private OwnerMatch match(String key, String reason) {
    return OwnerMatch.of(membersOf(List.of(key)), reason).withPeers(membersLike(key));
  }

  private List<String> alike(String name) {
    return alike.getOrDefault(NameForms.folded(name), List.of());
  }

  private List<Student> membersOf(List<String> keys) {
    return keys.stream()
        .flatMap(key -> members.getOrDefault(key, List.of()).stream())
        .distinct()
        .toList();
  }

  private static List<String> groupsOf(Student student) {
    return student.cells().map(RosterCells::groups).orElse(List.of());
  }

  private static String key(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
