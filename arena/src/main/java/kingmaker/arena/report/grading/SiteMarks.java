package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import kingmaker.arena.report.grading.StudentIndex.IdKind;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.Student;

/** Puts the marks of a competition's members on the rows of a gradebook. */
public final class SiteMarks {
  /**
   * Who has a mark.
   *
   * @param invited whether the id and address are the organiser's. Otherwise the id is a username
   *     that the member chose, and it counts only together with the name.
   * @param canUpload whether the member's deadline or late window is still open
   */
  public record Member(Mark mark, String email, boolean invited, boolean canUpload) {}

  private static final String NOT_ON_ROSTER =
      "Left as it was, as the row fits no one on the competition's roster";
  private static final Mark NOTHING =
      new Mark(
          "", "", Optional.empty(), Mark.Status.MISSING, Map.of(), 0, List.of(), List.of(), "");

  private final StudentIndex index;
  private final Map<Student, List<Mark>> owned = new HashMap<>();
  private final Set<Student> unsure = new HashSet<>();
  private final Set<Student> canUpload = new HashSet<>();
  private final List<String> problems = new ArrayList<>();
  private final boolean hasRoster;
  private final GradeSheet sheet;

  /** Whether a member who has uploaded fits no row, and so may be anyone without an upload. */
  private boolean anyoneMayOwn;

  /**
   * {@code classroom} gives the thresholds, and {@code open} says whether a new team could still
   * upload.
   */
  public SiteMarks(Roster roster, List<Member> members, Classroom classroom, boolean open) {
    index = new StudentIndex(StudentIndex.students(roster));
    hasRoster = members.stream().anyMatch(Member::invited);
    boolean idsAgree = members.stream().anyMatch(m -> m.invited() && !byId(m).isEmpty());
    members.forEach(member -> add(member, match(member, idsAgree)));
    if (open) {
      index.all().stream().filter(student -> !owned.containsKey(student)).forEach(canUpload::add);
    }
    List<Mark> rows = new ArrayList<>();
    Map<String, List<Student>> listed = new TreeMap<>();
    for (Student student : index.all()) {
      Mark mark = owned.getOrDefault(student, List.of(NOTHING)).get(0);
      // Such a row may be from another section, and have a mark of its own.
      if (hasRoster && !owned.containsKey(student) && !mayBeUnmatched(student, mark)) {
        listed.computeIfAbsent(NOT_ON_ROSTER, absent -> new ArrayList<>()).add(student);
        continue;
      }
      String doubt = doubt(student, mark);
      if (!doubt.isEmpty() || !owned.containsKey(student)) {
        String outcome =
            doubt.isEmpty() ? "Given 0, as they have not joined" : "Left blank, as " + doubt;
        listed.computeIfAbsent(outcome, absent -> new ArrayList<>()).add(student);
      }
      rows.add(row(student, mark, doubt));
    }
    listed.forEach(
        (outcome, students) -> problems.add(outcome + ": " + OwnerMatch.listedInFull(students)));
    sheet = new GradeSheet(classroom, rows, Map.of());
  }

  /** Returns one mark for each row of the gradebook, except those that are not on the roster. */
  public GradeSheet sheet() {
    return sheet;
  }

  /** Lists the members who have no row, and the rows that have no member's mark. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  private void add(Member member, OwnerMatch match) {
    Mark mark = member.mark();
    match.owners().forEach(s -> owned.computeIfAbsent(s, k -> new ArrayList<>()).add(mark));
    if (member.canUpload()) {
      canUpload.addAll(match.owners());
    }
    unsure.addAll(match.candidates());
    anyoneMayOwn |= match.open() && mark.status() != Mark.Status.MISSING;
    if (!match.problem().isEmpty()) {
      problems.add(
          "%s (%s) is not matched: %s.".formatted(mark.student(), mark.id(), match.problem()));
    }
  }

  /** Returns why a row can get no mark, or an empty string. */
  private String doubt(Student student, Mark mark) {
    boolean missing = mark.status() == Mark.Status.MISSING;
    if (owned.getOrDefault(student, List.of()).size() > 1) {
      return "several members fit the row";
    }
    if (mayBeUnmatched(student, mark)) {
      return "the row may be that of a member who is not matched";
    }
    if (canUpload.contains(student) && (missing || mark.status() == Mark.Status.BROKEN)) {
      return "they can still upload";
    }
    return mark.isFinal() ? "" : "the mark is incomplete, with games still to play";
  }

  private boolean mayBeUnmatched(Student student, Mark mark) {
    return unsure.contains(student) || (anyoneMayOwn && mark.status() == Mark.Status.MISSING);
  }

  private static Mark row(Student student, Mark mark, String doubt) {
    return new Mark(
        student.name(),
        student.id(),
        mark.handIn(),
        mark.status(),
        mark.scores(),
        mark.forfeits(),
        mark.flags(),
        mark.games(),
        "",
        mark.correction(),
        new MarkDetails(
            Optional.of(student),
            doubt,
            false,
            mark.details().place(),
            mark.details().placePoints()));
  }

  private List<Student> byId(Member member) {
    String id = member.mark().id();
    List<Student> byEmail = index.by(IdKind.EMAIL, member.email());
    if (!byEmail.isEmpty()) {
      return byEmail;
    }
    // The gradebook may have several kinds of id, so the name must agree as well.
    return Stream.of(IdKind.ID, IdKind.LOGIN, IdKind.EMAIL)
        .flatMap(key -> index.by(key, id).stream())
        .distinct()
        .filter(
            student ->
                (member.invited() && member.mark().student().equals(id))
                    || StudentIndex.mayBeNamed(student, member.mark().student()))
        .toList();
  }

  private OwnerMatch match(Member member, boolean idsAgree) {
    Mark mark = member.mark();
    List<Student> found = byId(member);
    List<Student> named = index.named(mark.student());
    if (!found.isEmpty()) {
      return named.isEmpty() || named.stream().anyMatch(found::contains)
          ? OwnerMatch.one(found, "id " + mark.id())
          : OwnerMatch.conflict("id " + mark.id(), found, named);
    }
    if (member.invited() && idsAgree && !mark.id().isEmpty()) {
      List<Student> near = OwnerMatch.union(named, index.identified(mark.id()));
      return OwnerMatch.unsure("no row has both this id and this name", near);
    }
    return named.isEmpty()
        ? OwnerMatch.unsure("no row has this name", List.of()).openIf(true)
        : OwnerMatch.one(named, "name \"" + mark.student() + "\"");
  }
}
