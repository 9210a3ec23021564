package kingmaker.arena.report.grading;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import kingmaker.arena.match.analysis.Accuracy;
import kingmaker.arena.match.analysis.AnalysisSentences;
import kingmaker.arena.match.analysis.AnalysisText;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.report.site.ReplayFolder;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;

/**
 * One student's folder. It holds nothing of a classmate's, no game of a hidden bot, and none whose
 * luck is still to be played.
 */
final class Feedback {
  static final String SUMMARY = "feedback.txt";
  static final String LOGS = "logs";
  static final String REPLAYS = "replays";

  private static final int DETAILS_A_CAUSE = 3;

  private final GradeSheet sheet;
  private final Mark mark;
  private final String entry;
  private final Set<String> hidden;
  private final List<PlayedGame> shown = new ArrayList<>();
  private final Map<Forfeit.Cause, Integer> forfeitCounts = new EnumMap<>(Forfeit.Cause.class);
  private final Set<String> detailsShown = new HashSet<>();
  private final Map<Forfeit.Cause, List<String>> details = new EnumMap<>(Forfeit.Cause.class);

  Feedback(GradeSheet sheet, Mark mark) {
    this.sheet = sheet;
    this.mark = mark;
    entry = mark.handIn().map(HandIn::name).orElse("");
    hidden = sheet.classroom().hidden();
  }

  void write(Path dir, String tournament, Rules rules, Optional<Table> table, GameTable games)
      throws IOException {
    Predicate<GameRecord> tooEarly = games.luckStillToBePlayed();
    for (long id : mark.games()) {
      GameRecord game = games.find(id).orElseThrow().record();
      if (!tooEarly.test(game)) {
        add(game, rules, games);
      }
    }
    String title = tournament + ": " + mark.student();
    Files.createDirectories(dir);
    Files.writeString(
        dir.resolve(SUMMARY), Printable.block(String.join("\n", summary(title))) + "\n");
    for (PlayedGame game : shown) {
      String log = String.join("", game.logs());
      if (!log.isEmpty()) {
        Path logs = Files.createDirectories(dir.resolve(LOGS));
        Files.writeString(
            logs.resolve("game-" + game.record().fixture().id() + ".txt"), Printable.block(log));
      }
    }
    if (!shown.isEmpty()) {
      ReplayFolder.write(dir.resolve(REPLAYS), title, rules, table, shown);
    }
  }

  private void add(GameRecord game, Rules rules, GameTable games) {
    int seat = game.fixture().names().indexOf(entry);
    boolean secret = game.fixture().names().stream().anyMatch(hidden::contains);
    if (!secret) {
      shown.add(PlayerView.of(new PlayedGame(game, games.logs(game)), seat, rules));
    }
    for (Forfeit forfeit : game.forfeits()) {
      if (forfeit.seat() == seat) {
        forfeitCounts.merge(forfeit.cause(), 1, Integer::sum);
        List<String> said = details.computeIfAbsent(forfeit.cause(), cause -> new ArrayList<>());
        // Until its first turn a bot has seen nothing of its opponent.
        boolean tellable = !secret || forfeit.stage() != Forfeit.Stage.TURN;
        if (tellable
            && said.size() < DETAILS_A_CAUSE
            && detailsShown.add(forfeit.cause() + " " + forfeit.detail())) {
          said.add("Game " + game.fixture().id() + ": " + forfeit.detail());
        }
      }
    }
  }

  private List<String> summary(String title) {
    List<String> lines = new ArrayList<>(List.of(title, ""));
    if (mark.handIn().isEmpty()) {
      lines.add("No submission was found.");
      return lines;
    }
    HandIn handIn = mark.handIn().get();
    if (!handIn.upload().isEmpty()) {
      lines.add("Upload: " + handIn.upload());
    }
    if (!handIn.plays()) {
      lines.add("It could not be entered: " + handIn.problem());
      return lines;
    }
    if (!handIn.summary().isEmpty()) {
      lines.add("Run as: " + handIn.summary());
    }
    List<Threshold> thresholds = sheet.classroom().thresholds();
    if (sheet.hasPoints()) {
      lines.add("Points: %s of %s".formatted(mark.points(thresholds), sheet.maxPoints()));
    }
    if (mark.details().place() > 0) {
      lines.add(
          "Place %s earns %s.".formatted(mark.details().place(), mark.details().placePoints()));
    }
    BigDecimal penalty = mark.correction().penaltyPercent().stripTrailingZeros();
    if (penalty.signum() > 0) {
      lines.add("It was late, so " + penalty.toPlainString() + "% is taken off.");
    }
    if (mark.correction().adjustment().signum() != 0) {
      lines.add(
          "The staff adjusted the points by "
              + mark.correction().adjustment().toPlainString()
              + ".");
    }
    if (mark.status() == Mark.Status.INCOMPLETE) {
      lines.add("This is not final: some games are still to be played.");
    }
    mark.scores().forEach((bot, score) -> lines.addAll(scoreLines(bot, score)));
    sheet.accuracy(mark).ifPresent(accuracy -> lines.addAll(accuracyLines(accuracy)));
    forfeitCounts.forEach(
        (cause, count) -> {
          lines.addAll(
              List.of("", "Forfeited %s: %s".formatted(Words.count(count, "game"), cause)));
          details
              .getOrDefault(cause, List.of())
              .forEach(d -> lines.add(d.indent(2).stripTrailing()));
        });
    if (!shown.isEmpty()) {
      lines.addAll(List.of("", "To watch your games, open " + REPLAYS + "/index.html."));
    }
    return lines;
  }

  private static List<String> accuracyLines(Accuracy accuracy) {
    if (accuracy.critical() == 0) {
      return List.of();
    }
    List<String> lines = new ArrayList<>(List.of("", "Accuracy: " + accuracy.label()));
    lines.add("  " + AnalysisSentences.ACCURACY + " It changes no points.");
    AnalysisText.describe(accuracy, mistake -> "Game " + mistake.game())
        .forEach(line -> lines.add("  " + line));
    return lines;
  }

  private List<String> scoreLines(String bot, StaffScore score) {
    List<String> lines = new ArrayList<>(List.of(""));
    String opponent = hidden.contains(bot) ? "a hidden opponent" : bot;
    lines.add(
        score.games() == 0
            ? "Against " + opponent + ": no game counts yet"
            : "Against %s: %s%% in %s (95%% interval %s to %s)"
                .formatted(
                    opponent,
                    score.percent(),
                    Words.count(score.games(), "game"),
                    score.percentLow(),
                    score.percentHigh()));
    for (Threshold threshold : sheet.classroom().thresholds()) {
      if (threshold.against().equals(bot)) {
        lines.add(
            "  %s%% earns %s: %s"
                .formatted(
                    threshold.percent(),
                    threshold.points(),
                    score.reaches(threshold.percent()) ? "reached" : "not reached"));
      }
    }
    return lines;
  }
}
