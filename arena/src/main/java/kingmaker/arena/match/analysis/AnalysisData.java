package kingmaker.arena.match.analysis;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.CsvWriter;
import kingmaker.sdk.perfect.Value;
import org.jspecify.annotations.Nullable;

/** Analysis in formats for programs, as {@code docs/authors/analysis.md} describes it. */
public final class AnalysisData {
  private static final String MOVE_COLUMNS =
      "game,number,seat,bot,move,mark,critical,before,before_plies,after,after_plies,best_move";
  private static final String BOT_COLUMNS =
      "name,games,moves,best,critical,sound,accuracy,blunders,win_to_draw,win_to_loss,draw_to_loss,"
          + "missed_wins,shortest_missed,median_missed,unfinished_wins";

  /** A game's moves, and the seat that had a won position when the game was cut short. */
  public record Moves(List<Move> moves, @Nullable Integer unfinishedWinner) {}

  /** A position's value with perfect play. A draw has no number of plies. */
  public record Evaluation(String result, @Nullable Integer plies) {}

  /** One bot's accuracy. */
  public record BotTotals(
      String name,
      long games,
      long moves,
      long best,
      long critical,
      long sound,
      @Nullable BigDecimal accuracy,
      long blunders,
      long winToDraw,
      long winToLoss,
      long drawToLoss,
      long missedWins,
      @Nullable Integer shortestMissed,
      @Nullable Integer medianMissed,
      List<Depth> winsByDepth,
      long unfinishedWins,
      List<Example> tellingBlunders,
      List<Example> unfinishedExamples) {}

  record Move(
      int ply,
      int number,
      int seat,
      String position,
      String move,
      String mark,
      boolean critical,
      Evaluation before,
      Evaluation after,
      @Nullable String bestMove) {}

  record Depth(int plies, long had, long missed) {}

  record Example(String tournament, long game, int ply, int number, int depth, String text) {}

  private AnalysisData() {}

  public static Moves moves(GameReview review, List<MoveReview> steps) {
    return new Moves(
        steps.stream().map(step -> move(review, step)).toList(),
        review.unfinishedWinner().stream().boxed().findAny().orElse(null));
  }

  public static List<BotTotals> bots(List<Accuracy> bots) {
    return bots.stream().map(AnalysisData::totals).toList();
  }

  public static Evaluation evaluation(Value value) {
    return new Evaluation(value.result().word(), plies(value));
  }

  public static void writeCsv(GameReview review, List<MoveReview> steps, Appendable out) {
    CsvWriter csv = new CsvWriter(out);
    csv.row(List.of(MOVE_COLUMNS.split(",", -1)));
    for (MoveReview step : steps) {
      csv.row(
          Arrays.<@Nullable Object>asList(
              review.game().fixture().id(),
              step.number(),
              step.seat(),
              review.game().fixture().names().get(step.seat()),
              step.move(),
              step.mark(),
              step.critical(),
              step.before().result().word(),
              plies(step.before()),
              step.after().result().word(),
              plies(step.after()),
              review.bestMove(step)));
    }
  }

  public static void writeCsv(List<Accuracy> bots, Appendable out) {
    CsvWriter csv = new CsvWriter(out);
    List<String> columns = List.of(BOT_COLUMNS.split(",", -1));
    csv.row(columns);
    for (Accuracy bot : bots) {
      JsonObject json = Json.object(totals(bot));
      csv.row(columns.stream().<@Nullable Object>map(column -> cell(json, column)).toList());
    }
  }

  private static @Nullable Object cell(JsonObject bot, String column) {
    if (bot.get(column).isJsonNull()) {
      return null;
    }
    return column.equals("name") ? bot.get(column).getAsString() : bot.get(column).getAsNumber();
  }

  private static Move move(GameReview review, MoveReview step) {
    return new Move(
        step.ply(),
        step.number(),
        step.seat(),
        step.from().position(),
        step.move(),
        step.mark().toString(),
        step.critical(),
        evaluation(step.before()),
        evaluation(step.after()),
        review.bestMove(step));
  }

  private static BotTotals totals(Accuracy bot) {
    return new BotTotals(
        bot.name(),
        bot.games(),
        bot.moves(),
        bot.best(),
        bot.critical(),
        bot.sound(),
        bot.percent().orElse(null),
        bot.blunders(),
        bot.winsToDraws(),
        bot.winsToLosses(),
        bot.drawsToLosses(),
        bot.wins().missed(),
        bot.wins().shortestMissed().orElse(null),
        bot.wins().medianMissed().orElse(null),
        bot.wins().byPlies().entrySet().stream()
            .map(at -> new Depth(at.getKey(), at.getValue().had(), at.getValue().missed()))
            .toList(),
        bot.unfinishedWins(),
        bot.clearest().stream().map(AnalysisData::example).toList(),
        bot.unfinished().stream().map(AnalysisData::example).toList());
  }

  private static Example example(Mistake at) {
    return new Example(
        at.tournament(), at.game(), at.number() - 1, at.number(), at.depth(), at.text());
  }

  private static @Nullable Integer plies(Value value) {
    return value.equals(Value.DRAW) ? null : value.plies();
  }
}
