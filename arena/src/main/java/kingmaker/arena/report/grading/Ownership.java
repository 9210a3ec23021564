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
import kingmaker.arena.tournament.run.Classroom.RosterCells;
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
          classroom.roster().isEmpty() ? OwnerMatch.of(List.of(), "") : finder.find(handIn);
      matches.put(handIn, match);
      match.owners().forEach(s -> entries.computeIfAbsent(s, k -> new ArrayList<>()).add(handIn));
    }
    matches.forEach(this::checkEntry);
    classroom.roster().forEach(this::checkStudent);
    if (classroom.grading().groups().isEmpty()) {
      checkGroups();
    }
    checkRosterFits();
    List<Student> blank = classroom.roster().stream().filter(doubts::containsKey).toList();
    checkSubmitted();
    checkLateness();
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

  /** Returns those who have no entry, and surely none. They get 0. */
  public List<Student> missing() {
    return withoutEntry(classroom.roster()).stream().filter(s -> doubt(s).isEmpty()).toList();
  }

  /** Returns what the teacher must settle, each with its remedy. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** Returns whether an entry is late for any of its owners. */
  public boolean isLate(HandIn handIn) {
    return isLate(handIn, Optional.empty())
        || of(handIn).owners().stream().anyMatch(owner -> isLate(handIn, Optional.of(owner)));
  }

  /** Returns whether the download or the roster reports a student's entry as late. */
  static boolean isLate(HandIn handIn, Optional<Student> student) {
    return handIn.provenance().filter(Provenance::late).isPresent()
        || student.flatMap(Student::cells).filter(RosterCells::late).isPresent();
  }

  private void checkEntry(HandIn handIn, OwnerMatch match) {
    String doubt = handIn.doubt();
    if (!doubt.isEmpty()) {
      problems.add("%s: %s".formatted(handIn.name(), doubt.lines().findFirst().orElse("")));
      leaveBlank(match.owners(), "the entry is unsure");
    }
    List<Student> peers = withoutEntry(match.peers());
    if (match.problem().isEmpty() && peers.isEmpty()) {
      return;
    }
    String problem =
        match.problem().isEmpty()
            ? OwnerMatch.listed(peers) + " may be in its group"
            : match.problem();
    problems.add(
        "%s: %s. Say whose it is under [owners], as in %s = [\"ID\"], or [] for no one's."
            .formatted(handIn.name(), problem, Json.write(handIn.name())));
    String may = "may own the entry " + handIn.name();
    leaveBlank(match.candidates(), may);
    leaveBlank(peers, may);
    if (match.open() && mayEarnPoints(handIn)) {
      leaveBlank(withoutEntry(classroom.roster()), may);
    }
  }

  /** One unknown id is a student who has left. If most are unknown, the roster is at fault. */
  private void checkRosterFits() {
    List<HandIn> bots = classroom.handIns().stream().filter(Ownership::mayEarnPoints).toList();
    long unmatched =
        bots.stream()
            .map(this::of)
            .filter(m -> m.owners().isEmpty() && !m.problem().isEmpty())
            .count();
    if (2 * unmatched > bots.size()) {
      leaveBlank(withoutEntry(classroom.roster()), "may own an entry that is not matched");
      problems.add(
          "Most entries are not matched. Check that the roster is this assignment's, that its ids"
              + " or names are among the columns used, and that it has a Group column for group"
              + " work.");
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
   * A roster's groups may be teams or lab classes. They look like teams if most of those with an
   * entry have just one, unless the system would have named them.
   */
  private void checkGroups() {
    List<Student> waiting = new ArrayList<>();
    int withOne = 0;
    int withSeveral = 0;
    for (List<Student> members : roster.groups().all()) {
      List<HandIn> theirs = members.stream().flatMap(s -> entries(s).stream()).distinct().toList();
      withOne += theirs.size() == 1 ? 1 : 0;
      withSeveral += theirs.size() > 1 ? 1 : 0;
      if (theirs.size() == 1 && !namesGroups(theirs.get(0))) {
        waiting.addAll(withoutEntry(members));
      }
    }
    if (withOne > withSeveral && !waiting.isEmpty()) {
      leaveBlank(waiting, "may share their group's entry");
      problems.add(
          "Most groups on the roster have just one entry. Set groups = true if one member's upload"
              + " counts for all, or else groups = false.");
    }
  }

  private void checkSubmitted() {
    List<Student> submitted =
        missing().stream()
            .filter(s -> s.cells().filter(RosterCells::submitted).isPresent())
            .toList();
    if (!submitted.isEmpty()) {
      problems.add(
          "The roster says \"Submitted\" for %s, but the download has nothing of theirs, so the mark is 0. Download the submissions again if they came later."
              .formatted(OwnerMatch.listed(submitted)));
    }
  }

  private void checkLateness() {
    if (classroom.grading().latePenalty().signum() > 0
        && classroom.handIns().stream().noneMatch(this::isLate)) {
      problems.add(
          "late_penalty changes no mark, as neither the download nor the roster reports a late"
              + " entry. If some were late, add a column Late to the roster, with yes for each.");
    }
  }

  private List<Student> withoutEntry(List<Student> students) {
    return students.stream().filter(student -> entries(student).isEmpty()).toList();
  }

  private void leaveBlank(List<Student> students, String why) {
    students.forEach(student -> doubts.putIfAbsent(student, why));
  }

  /** An upload that holds no bot earns 0, and so does handing in nothing. */
  private static boolean mayEarnPoints(HandIn handIn) {
    return handIn.plays() || !handIn.doubt().isEmpty();
  }

  private static boolean namesGroups(HandIn handIn) {
    CourseSystem system =
        handIn.provenance().map(Provenance::courseSystem).orElse(CourseSystem.NONE);
    return Set.of(CourseSystem.CANVAS, CourseSystem.MOODLE, CourseSystem.GRADESCOPE)
        .contains(system);
  }
}
