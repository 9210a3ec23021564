package kingmaker.arena.match.analysis;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import kingmaker.arena.util.text.CsvWriter;
import kingmaker.sdk.perfect.Value;
import org.jspecify.annotations.Nullable;

/** Analysis for programs, as {@code docs/authors/analysis.md} describes it. */
public final class AnalysisData {
  private static final String MOVE_COLUMNS =
      "game,number,seat,bot,move,mark,critical,before,before_plies,after,after_plies,best_move";
  private static final String BOT_COLUMNS =
      "name,games,moves,best,critical,sound,accuracy,blunders,win_to_draw,win_to_loss,draw_to_loss,"
          + "missed_wins,shortest_missed,median_missed,unfinished_wins";

  private AnalysisData() {}

  /** Returns these steps of a game, and the seat whose win was cut short. */
  public static JsonObject json(GameReview review, List<MoveReview> steps) {
    JsonObject json = new JsonObject();
    json.add("moves", array(steps, step -> json(review, step)));
    json.addProperty(
        "unfinished_winner", review.unfinishedWinner().stream().boxed().findAny().orElse(null));
    return json;
  }

  public static JsonArray json(List<Accuracy> bots) {
    return array(bots, AnalysisData::json);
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
      JsonObject json = json(bot);
      csv.row(columns.stream().<@Nullable Object>map(column -> cell(json, column)).toList());
    }
  }

  private static @Nullable Object cell(JsonObject bot, String column) {
    if (bot.get(column).isJsonNull()) {
      return null;
    }
    return column.equals("name") ? bot.get(column).getAsString() : bot.get(column).getAsNumber();
  }

  private static JsonObject json(GameReview review, MoveReview step) {
    JsonObject json = new JsonObject();
    json.addProperty("ply", step.ply());
    json.addProperty("number", step.number());
    json.addProperty("seat", step.seat());
    json.addProperty("position", step.from().position());
    json.addProperty("move", step.move());
    json.addProperty("mark", step.mark().toString());
    json.addProperty("critical", step.critical());
    json.add("before", json(step.before()));
    json.add("after", json(step.after()));
    json.addProperty("best_move", review.bestMove(step));
    return json;
  }

  private static JsonObject json(Accuracy bot) {
    JsonObject json = new JsonObject();
    json.addProperty("name", bot.name());
    json.addProperty("games", bot.games());
    json.addProperty("moves", bot.moves());
    json.addProperty("best", bot.best());
    json.addProperty("critical", bot.critical());
    json.addProperty("sound", bot.sound());
    json.addProperty("accuracy", bot.percent().orElse(null));
    json.addProperty("blunders", bot.blunders());
    json.addProperty("win_to_draw", bot.winsToDraws());
    json.addProperty("win_to_loss", bot.winsToLosses());
    json.addProperty("draw_to_loss", bot.drawsToLosses());
    json.addProperty("missed_wins", bot.wins().missed());
    json.addProperty("shortest_missed", bot.wins().shortestMissed().orElse(null));
    json.addProperty("median_missed", bot.wins().medianMissed().orElse(null));
    json.add("wins_by_depth", json(bot.wins()));
    json.addProperty("unfinished_wins", bot.unfinishedWins());
    json.add("telling_blunders", array(bot.telling(), AnalysisData::json));
    json.add("unfinished_examples", array(bot.unfinished(), AnalysisData::json));
    return json;
  }

  private static JsonArray json(WinDepths wins) {
    return array(
        List.copyOf(wins.byPlies().entrySet()),
        depth -> {
          JsonObject json = new JsonObject();
          json.addProperty("plies", depth.getKey());
          json.addProperty("had", depth.getValue().had());
          json.addProperty("missed", depth.getValue().missed());
          return json;
        });
  }

  private static JsonObject json(Mistake lapse) {
    JsonObject json = new JsonObject();
    json.addProperty("tournament", lapse.tournament());
    json.addProperty("game", lapse.game());
    json.addProperty("ply", lapse.number() - 1);
    json.addProperty("number", lapse.number());
    json.addProperty("depth", lapse.depth());
    json.addProperty("text", lapse.text());
    return json;
  }

  public static JsonObject json(Value value) {
    JsonObject json = new JsonObject();
    json.addProperty("result", value.result().word());
    json.addProperty("plies", plies(value));
    return json;
  }

  private static @Nullable Integer plies(Value value) {
    return value.equals(Value.DRAW) ? null : value.plies();
  }

  private static <T> JsonArray array(List<T> items, Function<T, JsonObject> writer) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(writer.apply(item)));
    return array;
  }
}
