package kingmaker.arena.tournament.run;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.bot.submission.Provenance;

/**
 * What grading needs to know beside the games. It is stored as JSON under the names of these
 * components, so they must keep them.
 *
 * @param handIns every entry that is not staff, whether it plays or not
 * @param roster who should have handed in; empty if that is not known
 * @param rules empty if they are all the defaults
 */
public record Classroom(
    List<Staff> staff,
    List<HandIn> handIns,
    List<Threshold> thresholds,
    List<Student> roster,
    Optional<GradingRules> rules) {
  public static final Classroom NONE = new Classroom(List.of(), List.of(), List.of(), List.of());

  /**
   * A bot that students are measured against.
   *
   * @param hidden whether its name and games are kept from all but the grade sheet
   * @param onClock whether it is known to be stronger on a faster machine
   */
  public record Staff(String name, boolean hidden, boolean onClock) {}

  /**
   * A student's entry. A text that does not apply is empty.
   *
   * @param upload its name in the folder of submissions
   * @param summary how it runs
   * @param problem why it does not play. Only the first line is fit for others to see.
   * @param provenance what the download says about it, if it came in one
   * @param copyOf the starter or sample that it adds nothing to
   */
  public record HandIn(
      String name,
      String upload,
      String summary,
      String problem,
      String copyOf,
      Optional<Provenance> provenance) {
    public HandIn(String name, String upload, String summary, String problem, String copyOf) {
      this(name, upload, summary, problem, copyOf, Optional.empty());
    }

    /** Returns {@link Provenance#doubt}. */
    public String doubt() {
      return provenance.map(Provenance::doubt).orElse("");
    }

    public boolean plays() {
      return problem.isEmpty();
    }

    /** Returns the problem without a build's output. */
    public String briefProblem() {
      return problem.lines().findFirst().orElse("").replaceFirst("[:.]$", "");
    }
  }

  /** A score of at least {@code percent} against a staff bot earns {@code points}. */
  public record Threshold(String against, BigDecimal percent, BigDecimal points) {}

  /** A row of the roster. {@code aliases} are the names that the student's entry may go by. */
  public record Student(
      String name, String id, List<String> aliases, Optional<RosterCells> cells) {}

  /**
   * A student's row by kind, so that one kind of id is never taken for another.
   *
   * @param submitted whether Moodle's status says that the student handed something in
   * @param ignored the other cells of a row of Moodle's that gives no name. Under a heading in
   *     another language, they may hold a name or a group
   * @param position tells apart namesakes who have no id of any kind; otherwise 0
   */
  public record RosterCells(
      List<String> names,
      List<String> ids,
      List<String> logins,
      List<String> emails,
      List<String> groups,
      String canvasId,
      String participant,
      String github,
      String entry,
      boolean late,
      boolean submitted,
      List<String> ignored,
      int position) {}

  public Classroom(
      List<Staff> staff, List<HandIn> handIns, List<Threshold> thresholds, List<Student> roster) {
    this(staff, handIns, thresholds, roster, Optional.empty());
  }

  public Classroom {
    staff = List.copyOf(staff);
    handIns = List.copyOf(handIns);
    thresholds = List.copyOf(thresholds);
    roster = List.copyOf(roster);
  }

  public Set<String> hidden() {
    return staff.stream().filter(Staff::hidden).map(Staff::name).collect(Collectors.toSet());
  }

  public List<HandIn> broken() {
    return handIns.stream().filter(handIn -> !handIn.plays()).toList();
  }

  public Classroom withRoster(List<Student> students) {
    return new Classroom(staff, handIns, thresholds, students, rules);
  }

  public GradingRules grading() {
    return rules.orElse(GradingRules.NONE);
  }
}
