package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.bot.submission.CourseSystem;
import kingmaker.arena.bot.submission.Provenance;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Student;
import kingmaker.arena.util.input.Json;

/** Which student has which entry, and whose mark is unsure. It needs no games. */
public final class Ownership {
  static final String SEVERAL_ENTRIES = "has several entries";

  private final Classroom classroom;
  private final StudentIndex roster;
  private final Map<HandIn, OwnerMatch> matches = new LinkedHashMap<>();
  private final Map<Student, List<HandIn>> entries = new HashMap<>();
  private final Map<Student, String> doubts = new HashMap<>();
  private final List<String> problems = new ArrayList<>();

  public Ownership(Classroom classroom) {
    this.classroom = classroom;
    roster = new StudentIndex(classroom.roster());
    OwnerFinder finder = new OwnerFinder(roster, classroom);
    for (HandIn handIn : classroom.handIns()) {
      OwnerMatch match =
          classroom.roster().isEmpty()
              ? OwnerMatch.of(List.of(), "")
              : withGroup(finder.find(handIn));
      matches.put(handIn, match);
      match.owners().forEach(s -> entries.computeIfAbsent(s, k -> new ArrayList<>()).add(handIn));
    }
    matches.forEach(this::checkEntry);
    classroom.roster().forEach(this::checkStudent);
    if (classroom.grading().groups().isEmpty()) {
      checkGroups();
    }
    List<Student> blank = classroom.roster().stream().filter(doubts::containsKey).toList();
    if (!blank.isEmpty()) {
      problems.add("Until that is settled there is no mark for " + OwnerMatch.listed(blank) + ".");
    }
  }

  public OwnerMatch of(HandIn handIn) {
    return Objects.requireNonNull(matches.get(handIn));
  }

  public List<HandIn> entries(Student student) {
    return entries.getOrDefault(student, List.of());
  }

  /** Returns why the student can be given no mark, or an empty string. */
  public String doubt(Student student) {
    return doubts.getOrDefault(student, "");
  }

  /** Returns what the teacher must settle, each with its remedy. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Returns whether the download or the roster reports a student's entry as late. */
  public static boolean isLate(HandIn handIn, Optional<Student> student) {
    return handIn.provenance().filter(Provenance::late).isPresent()
        || student.flatMap(Student::cells).filter(Classroom.RosterCells::late).isPresent();
  }

  private OwnerMatch withGroup(OwnerMatch match) {
    if (!classroom.grading().groups().orElse(false) || match.owners().size() != 1) {
      return match;
    }
    List<String> groups = StudentIndex.groups(match.owners().get(0));
    return groups.isEmpty()
        ? match
        : new OwnerMatch(
            roster.group(groups.get(0)),
            "group " + groups.get(0) + ", by " + match.reason(),
            "",
            match.candidates(),
            false);
  }

  private void checkEntry(HandIn handIn, OwnerMatch match) {
    String doubt = handIn.doubt();
    if (!doubt.isEmpty()) {
      problems.add("%s: %s".formatted(handIn.name(), doubt.lines().findFirst().orElse("")));
      match.owners().forEach(student -> doubts.putIfAbsent(student, "the entry is unsure"));
    }
    if (match.problem().isEmpty()) {
      return;
    }
    problems.add(
        "%s: %s. Say whose it is under [owners], as in %s = [\"ID\"], or [] for no one's."
            .formatted(handIn.name(), match.problem(), Json.write(handIn.name())));
    String may = "may own the entry " + handIn.name();
    match.candidates().forEach(student -> doubts.putIfAbsent(student, may));
    // An upload that holds no bot earns 0, and so does handing in nothing.
    if (match.open() && (handIn.plays() || !doubt.isEmpty())) {
      classroom.roster().stream()
          .filter(student -> entries(student).isEmpty())
          .forEach(student -> doubts.putIfAbsent(student, may));
    }
  }

  private void checkStudent(Student student) {
    List<HandIn> own = entries(student);
    if (own.size() > 1) {
      doubts.put(student, SEVERAL_ENTRIES);
      problems.add(
          "%s %s: %s. Under [owners], set those that don't count to []."
              .formatted(
                  OwnerMatch.listed(List.of(student)),
                  SEVERAL_ENTRIES,
                  own.stream().map(HandIn::name).collect(Collectors.joining(", "))));
    }
  }

  /**
   * A roster's groups may be teams or lab classes. They look like teams if none has two entries,
   * unless the system would have named them.
   */
  private void checkGroups() {
    List<Student> waiting = new ArrayList<>();
    for (String group :
        classroom.roster().stream()
            .flatMap(s -> StudentIndex.groups(s).stream())
            .distinct()
            .toList()) {
      List<Student> members = roster.group(group);
      List<HandIn> theirs = members.stream().flatMap(s -> entries(s).stream()).distinct().toList();
      if (theirs.size() > 1) {
        return;
      }
      if (theirs.size() == 1 && !namesGroups(theirs.get(0))) {
        members.stream().filter(student -> entries(student).isEmpty()).forEach(waiting::add);
      }
    }
    if (!waiting.isEmpty()) {
      waiting.forEach(student -> doubts.putIfAbsent(student, "may share their group's entry"));
      problems.add(
          "No group on the roster has more than one entry. Set groups = true if one member's upload"
              + " counts for all, or else groups = false.");
    }
  }

  private static boolean namesGroups(HandIn handIn) {
    CourseSystem system =
        handIn.provenance().map(Provenance::courseSystem).orElse(CourseSystem.NONE);
    return Set.of(CourseSystem.CANVAS, CourseSystem.MOODLE, CourseSystem.GRADESCOPE)
        .contains(system);
  }
}
