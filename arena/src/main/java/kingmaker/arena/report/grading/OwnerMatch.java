package kingmaker.arena.report.grading;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.tournament.run.Classroom.Student;

/**
 * Whom an entry belongs to.
 *
 * @param reason how the owners were found, such as {@code Canvas id 101}
 * @param problem what is not settled; empty if all is
 * @param candidates those whom it may belong to, besides the owners
 * @param open whether it may also belong to anyone who seems to have handed in nothing
 */
public record OwnerMatch(
    List<Student> owners, String reason, String problem, List<Student> candidates, boolean open) {

  static OwnerMatch of(List<Student> owners, String reason) {
    return new OwnerMatch(owners, reason, "", List.of(), false);
  }

  /** Takes all whom something fits, and accepts only one. */
  static OwnerMatch one(List<Student> fitting, String reason) {
    if (fitting.size() == 1) {
      return of(fitting, reason);
    }
    return fitting.isEmpty()
        ? new OwnerMatch(List.of(), "", "no one on the roster has the " + reason, List.of(), true)
        : unsure("the " + reason + " fits " + listed(fitting), fitting);
  }

  static OwnerMatch unsure(String problem, List<Student> candidates) {
    return new OwnerMatch(List.of(), "", problem, candidates, false);
  }

  /** Joins the matches of a group's members. */
  static OwnerMatch all(List<OwnerMatch> parts) {
    return new OwnerMatch(
        parts.stream().flatMap(part -> part.owners.stream()).distinct().toList(),
        joined(parts.stream().map(OwnerMatch::reason)),
        joined(parts.stream().map(OwnerMatch::problem)),
        parts.stream().flatMap(part -> part.candidates.stream()).distinct().toList(),
        parts.stream().anyMatch(OwnerMatch::open));
  }

  /** Returns the names, each with its id. */
  public static String listed(List<Student> students) {
    String first =
        students.stream()
            .limit(8)
            .map(s -> s.id().isEmpty() ? s.name() : s.name() + " (" + s.id() + ")")
            .collect(Collectors.joining(" and "));
    return students.size() > 8 ? first + " and " + (students.size() - 8) + " more" : first;
  }

  private static String joined(Stream<String> texts) {
    return texts.filter(text -> !text.isEmpty()).collect(Collectors.joining("; "));
  }
}
