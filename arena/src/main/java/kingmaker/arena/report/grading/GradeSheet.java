package kingmaker.arena.report.grading;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.match.analysis.Accuracy;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.format.RoundRobin;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.CsvWriter;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * A class's marks. Only games against staff bots count, so no mark depends on a classmate's bot.
 *
 * @param accuracies by entry; empty unless a table has {@link #judged} the games
 */
public record GradeSheet(Classroom classroom, List<Mark> marks, Map<String, Accuracy> accuracies) {
  /** Returns whether a format has all students meet the staff bots alike. */
  public static boolean canGrade(Format format) {
    return format instanceof Gauntlet || format instanceof RoundRobin;
  }

  /** {@code classroom} is the edition's own, perhaps with other thresholds or another roster. */
  public static GradeSheet of(Database database, Edition edition, Classroom classroom) {
    if (!canGrade(RunSettings.of(edition).format())) {
      throw new BadInputException(
          "grades need every student to meet every staff bot: use a gauntlet or a whole"
              + " round-robin");
    }
    GamesByStudent gamesByStudent = new GamesByStudent(database, edition, classroom);
    return new GradeSheet(
        classroom, new Grader(classroom, gamesByStudent, edition.roster()).marks(), Map.of());
  }

  /** Returns this sheet with each student's accuracy, which changes no points. */
  public GradeSheet judged(GameTable games, Rules rules, Table table) {
    return new GradeSheet(classroom, marks, StudentAccuracies.of(this, games, rules, table));
  }

  Optional<Accuracy> accuracy(Mark mark) {
    return mark.handIn().map(handIn -> accuracies.get(handIn.name()));
  }

  public BigDecimal maxPoints() {
    return classroom.thresholds().stream()
        .map(Threshold::points)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  public void writeCsv(Appendable out) {
    CsvWriter csv = new CsvWriter(out);
    List<String> header = new ArrayList<>(List.of("student", "id", "entry", "status"));
    header.addAll(List.of("points", "points_low", "points_high", "max_points", "flags"));
    for (Classroom.Staff bot : classroom.staff()) {
      Stream.of("percent", "low", "high", "games").forEach(c -> header.add(bot.name() + "_" + c));
    }
    header.addAll(List.of("forfeits", "problem", "upload"));
    if (marks.stream().anyMatch(mark -> !mark.folder().isEmpty())) {
      header.add("feedback");
    }
    if (!accuracies.isEmpty()) {
      header.add("accuracy");
    }
    csv.row(header);
    marks.forEach(mark -> csv.row(cells(mark)));
  }

  /** Returns what the teacher must know before using the sheet. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (classroom.thresholds().isEmpty()) {
      warnings.add("there are scores but no points, as the tournament file has no [[grades]].");
    }
    long incomplete = marks.stream().filter(m -> m.status() == Mark.Status.INCOMPLETE).count();
    if (incomplete > 0) {
      boolean staffForfeited =
          marks.stream()
              .flatMap(mark -> mark.flags().stream())
              .anyMatch(flag -> flag.startsWith(Grader.STAFF_FORFEITED));
      String advice =
          staffForfeited ? " If a staff bot keeps losing on time, lower its nodes." : "";
      warnings.add(
          "not final: %s, with games unplayed or forfeited by a staff bot. 'kingmaker grades FILE' plays those again.%s"
              .formatted(Words.count(incomplete, "mark"), advice));
    }
    long strays = flagged(Grader.NOT_ON_ROSTER) + flagged(Grader.FITS_SEVERAL);
    if (strays > 0) {
      warnings.add(
          "no one student on the roster fits %s of the entries. To match one, put its name in a column headed entry."
              .formatted(strays));
    }
    return warnings;
  }

  private long flagged(String flag) {
    return marks.stream().filter(mark -> mark.flags().contains(flag)).count();
  }

  private List<Object> cells(Mark mark) {
    List<Threshold> thresholds = classroom.thresholds();
    List<Object> cells = new ArrayList<>();
    cells.addAll(List.of(mark.student(), mark.id(), mark.handIn().map(HandIn::name).orElse("")));
    cells.add(mark.status());
    cells.addAll(
        thresholds.isEmpty()
            ? Collections.nCopies(4, "")
            : List.of(
                mark.points(thresholds),
                mark.pointsLow(thresholds),
                mark.pointsHigh(thresholds),
                maxPoints()));
    cells.add(String.join(" | ", mark.flags()));
    for (Classroom.Staff bot : classroom.staff()) {
      StaffScore score = mark.scores().get(bot.name());
      cells.addAll(
          score == null || score.games() == 0
              ? List.of("", "", "", 0)
              : List.of(score.percent(), score.percentLow(), score.percentHigh(), score.games()));
    }
    cells.add(mark.forfeits());
    cells.add(mark.handIn().map(HandIn::briefProblem).orElse(""));
    cells.add(mark.handIn().map(HandIn::upload).orElse(""));
    if (!mark.folder().isEmpty()) {
      cells.add(GradeFolder.FEEDBACK + "/" + mark.folder());
    }
    if (!accuracies.isEmpty()) {
      cells.add(accuracy(mark).<Object>flatMap(Accuracy::percent).orElse(""));
    }
    return cells;
  }
}
