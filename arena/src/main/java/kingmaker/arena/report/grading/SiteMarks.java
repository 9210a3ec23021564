package kingmaker.arena.report.grading;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
   */
  public record Member(Mark mark, String email, boolean invited) {}

  private final StudentIndex index;
  private final Map<Student, List<Mark>> owned = new HashMap<>();
  private final Set<Student> unsure = new HashSet<>();
  private final List<String> problems = new ArrayList<>();
  private final GradeSheet sheet;

  /** {@code classroom} gives the thresholds. */
  public SiteMarks(Roster roster, List<Member> members, Classroom classroom) {
    index = new StudentIndex(StudentIndex.students(roster));
    boolean idsAgree = members.stream().anyMatch(m -> m.invited() && !byId(m).isEmpty());
    boolean open = false;
    for (Member member : members) {
      Mark mark = member.mark();
      OwnerMatch match = match(member, idsAgree);
      match.owners().forEach(s -> owned.computeIfAbsent(s, k -> new ArrayList<>()).add(mark));
      unsure.addAll(match.candidates());
      open |= match.open() && mark.status() != Mark.Status.MISSING;
      if (!match.problem().isEmpty()) {
        problems.add("%s (%s): %s.".formatted(mark.student(), mark.id(), match.problem()));
      }
    }
    List<Mark> rows = new ArrayList<>();
    for (Student student : index.all()) {
      List<Mark> own = owned.getOrDefault(student, List.of());
      Mark mark =
          own.isEmpty()
              ? new Mark(
                  "",
                  "",
                  Optional.empty(),
                  Mark.Status.MISSING,
                  Map.of(),
                  0,
                  List.of(),
                  List.of(),
                  "")
              : own.get(0);
      String doubt = "";
      if (own.size() > 1) {
        doubt = "several members fit this row";
      } else if (unsure.contains(student) || (open && mark.status() == Mark.Status.MISSING)) {
        doubt = "a member who was not matched may be this student";
      } else if (!mark.isFinal()) {
        doubt = "the mark is incomplete";
      }
      if (!doubt.isEmpty()) {
        problems.add("%s is left blank: %s.".formatted(OwnerMatch.listed(List.of(student)), doubt));
      }
      rows.add(
          new Mark(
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
              new MarkDetails(Optional.of(student), doubt, false, 0, BigDecimal.ZERO)));
    }
    sheet = new GradeSheet(classroom, rows, Map.of());
  }

  /** Returns one mark for each row of the gradebook. */
  public GradeSheet sheet() {
    return sheet;
  }

  public List<String> problems() {
    return List.copyOf(problems);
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
    return OwnerMatch.one(named, "name \"" + mark.student() + "\"");
  }
}
