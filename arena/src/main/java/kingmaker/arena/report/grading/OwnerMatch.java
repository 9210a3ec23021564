package kingmaker.arena.report.grading;

import java.util.List;
import java.util.function.Function;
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
 * @param peers those who may also own it, unless they have an entry of their own
 */
public record OwnerMatch(
    List<Student> owners,
    String reason,
    String problem,
    List<Student> candidates,
    boolean open,
    List<Student> peers) {
  private static final int MAX_LISTED = 8;

  static OwnerMatch of(List<Student> owners, String reason) {
    return new OwnerMatch(owners, reason, "", List.of(), false, List.of());
  }

  /** Takes all whom something fits, and accepts only one. */
  static OwnerMatch one(List<Student> fitting, String reason) {
    if (fitting.size() == 1) {
      return of(fitting, reason);
    }
    return fitting.isEmpty()
        ? unknown(reason, List.of()).openIf(true)
        : unsure("the " + reason + " fits " + listed(fitting), fitting);
  }

  static OwnerMatch unsure(String problem, List<Student> candidates) {
    return new OwnerMatch(List.of(), "", problem, candidates, false, List.of());
  }

  static OwnerMatch unknown(String reason, List<Student> candidates) {
    return unsure("no one on the roster has the " + reason, candidates);
  }

  /** Returns the match of an upload whose id and name point to different students. */
  static OwnerMatch conflict(String reason, List<Student> byId, List<Student> others) {
    String other = others.isEmpty() ? "names someone else" : "fits " + listed(others);
    return unsure(
        "the %s is that of %s, but the upload %s".formatted(reason, listed(byId), other),
        union(byId, others));
  }

  /** Joins the matches of a group's members. */
  static OwnerMatch all(List<OwnerMatch> parts) {
    return new OwnerMatch(
        students(parts, OwnerMatch::owners),
        joined(parts, OwnerMatch::reason),
        joined(parts, OwnerMatch::problem),
        students(parts, OwnerMatch::candidates),
        parts.stream().anyMatch(OwnerMatch::open),
        students(parts, OwnerMatch::peers));
  }

  OwnerMatch openIf(boolean isOpen) {
    return new OwnerMatch(owners, reason, problem, candidates, isOpen, peers);
  }

  OwnerMatch withReason(String text) {
    return new OwnerMatch(owners, text, problem, candidates, open, peers);
  }

  OwnerMatch withProblem(String text) {
    return new OwnerMatch(owners, reason, text, candidates, open, peers);
  }

  OwnerMatch withPeers(List<Student> students) {
    return new OwnerMatch(owners, reason, problem, candidates, open, students);
  }

  /** Returns the first few names, each with its id. */
  public static String listed(List<Student> students) {
    String first = names(students).limit(MAX_LISTED).collect(Collectors.joining(" and "));
    int more = students.size() - MAX_LISTED;
    return more > 0 ? first + " and " + more + " more" : first;
  }

  static String listedInFull(List<Student> students) {
    return names(students).collect(Collectors.joining("; "));
  }

  private static Stream<String> names(List<Student> students) {
    return students.stream().map(s -> s.id().isEmpty() ? s.name() : s.name() + " (" + s.id() + ")");
  }

  static List<Student> union(List<Student> some, List<Student> others) {
    return Stream.concat(some.stream(), others.stream()).distinct().toList();
  }

  private static List<Student> students(
      List<OwnerMatch> parts, Function<OwnerMatch, List<Student>> which) {
    return parts.stream().map(which).flatMap(List::stream).distinct().toList();
  }

  private static String joined(List<OwnerMatch> parts, Function<OwnerMatch, String> text) {
    return parts.stream().map(text).filter(t -> !t.isEmpty()).collect(Collectors.joining("; "));
  }
}
