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
import kingmaker.arena.util.text.Printable;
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
        classroom,
        new Grader(
                classroom,
                gamesByStudent,
                edition.roster(),
                ClassPlaces.of(database, edition, classroom))
            .marks(),
        Map.of());
  }

  /** Returns this sheet with each student's accuracy, which changes no points. */
  public GradeSheet judged(GameTable games, Rules rules, Table table) {
    return new GradeSheet(classroom, marks, StudentAccuracies.of(this, games, rules, table));
  }

  /** Returns this sheet with a flag on entries that play alike, which changes no points. */
  public GradeSheet compared(GameTable games) {
    AlikePlay alike = new AlikePlay(classroom);
    games.forEachRecord(
        game -> {
          List<String> moves = game.moves();
          int given = Math.min(game.openingPlies(), moves.size());
          alike.add(
              game.fixture().names(), moves.subList(0, given), moves.subList(given, moves.size()));
        });
    List<Mark> flagged = new ArrayList<>();
    for (Mark mark : marks) {
      List<String> flags =
          mark.handIn().filter(HandIn::plays).map(h -> alike.flags(h.name())).orElse(List.of());
      flagged.add(mark.corrected(mark.correction(), flags));
    }
    return new GradeSheet(classroom, flagged, accuracies);
  }

  boolean hasPoints() {
    return !classroom.thresholds().isEmpty() || !classroom.grading().places().isEmpty();
  }

  Optional<Accuracy> accuracy(Mark mark) {
    return mark.handIn().map(handIn -> accuracies.get(handIn.name()));
  }

  public BigDecimal maxPoints() {
    return classroom.thresholds().stream()
        .map(Threshold::points)
        .reduce(classroom.grading().pointsFor(1), BigDecimal::add);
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
    boolean late = marks.stream().anyMatch(mark -> mark.details().late());
    if (late) {
      header.add("late");
    }
    if (!classroom.grading().places().isEmpty()) {
      header.add("place");
    }
    if (!accuracies.isEmpty()) {
      header.add("accuracy");
    }
    csv.row(header);
    marks.forEach(mark -> csv.row(cells(mark, late)));
  }

  /** Returns what the teacher must know before using the sheet. */
  public List<String> warnings() {
    List<String> warnings = new ArrayList<>();
    if (!hasPoints()) {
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
    List<String> notStarted =
        marks.stream()
            .filter(
                mark -> mark.flags().stream().anyMatch(f -> f.startsWith(Grader.FAILED_TO_START)))
            .flatMap(mark -> mark.handIn().stream().map(HandIn::name))
            .distinct()
            .toList();
    if (!notStarted.isEmpty()) {
      warnings.add(
          "%s lost games by failing to start: %s. The feedback says why. If a package is missing that students may use, install it and grade again."
              .formatted(
                  Words.count(notStarted.size(), "bot"),
                  Printable.excerpt(String.join(", ", notStarted), 300)));
    }
    return warnings;
  }

  private List<Object> cells(Mark mark, boolean lateColumn) {
    List<Threshold> thresholds = classroom.thresholds();
    List<Object> cells = new ArrayList<>();
    cells.addAll(List.of(mark.student(), mark.id(), mark.handIn().map(HandIn::name).orElse("")));
    cells.add(mark.status());
    cells.addAll(
        !hasPoints() || mark.status() == Mark.Status.UNSURE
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
    if (lateColumn) {
      cells.add(mark.details().late() ? "yes" : "");
    }
    if (!classroom.grading().places().isEmpty()) {
      cells.add(mark.details().place() == 0 ? "" : mark.details().place());
    }
    if (!accuracies.isEmpty()) {
      cells.add(accuracy(mark).<Object>flatMap(Accuracy::percent).orElse(""));
    }
    return cells;
  }
}
