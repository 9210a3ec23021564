package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.ScoreText;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** Some games in the form that {@code archive.js} reads. */
final class GameChunk {
  private GameChunk() {}

  static String script(
      String name,
      Rules rules,
      List<PlayedGame> games,
      Function<GameRecord, Optional<GameReview>> reviews,
      BiConsumer<GameRecord, int[]> replayed) {
    return DataScript.of(
        name,
        json -> {
          json.beginArray();
          for (PlayedGame game : games) {
            replayed.accept(
                game.record(), writeGame(json, rules, game, reviews.apply(game.record())));
          }
          json.endArray();
        });
  }

  /** Returns the seat that made each ply. */
  static int[] writeGame(JsonWriter json, Rules rules, PlayedGame game, Optional<GameReview> review)
      throws IOException {
    json.beginObject().name("id").value(game.record().fixture().id());
    int[] movers = writeBoards(json, rules, game.record());
    writePlies(json, game.record());
    writeRemarks(json, game);
    if (review.isPresent()) {
      PackedReview.write(json.name("review"), review.get());
    }
    json.endObject();
    return movers;
  }

  private static int[] writeBoards(JsonWriter json, Rules rules, GameRecord game)
      throws IOException {
    List<State> positions = game.positions(rules);
    BoardDeltaEncoder encoder = new BoardDeltaEncoder(positions.get(0).board().tiles().size());
    encoder.addAll(positions);
    encoder.writeTo(json);
    if (game.conditions().traits().hidesAnything()) {
      PackedViews.write(json.name("views"), game, positions.get(0));
    }
    if (!game.outcome().scores().isEmpty()) {
      json.name("scores")
          .jsonValue(game.outcome().scores().stream().map(ScoreText::shown).toList().toString());
    }
    return positions.stream().limit(game.plies().size()).mapToInt(State::seat).toArray();
  }

  private static void writePlies(JsonWriter json, GameRecord game) throws IOException {
    List<Ply> plies = game.plies();
    StringBuilder micros = new StringBuilder(plies.size() * 4).append('[');
    json.name("opening").value(game.openingPlies()).name("moves").beginArray();
    for (Ply ply : plies) {
      json.value(ply.move());
      micros.append(micros.length() > 1 ? "," : "").append(ply.micros());
    }
    json.endArray().name("micros").jsonValue(micros.append(']').toString());
    json.name("info").beginObject();
    for (int ply = 0; ply < plies.size(); ply++) {
      String info = plies.get(ply).info();
      if (info != null) {
        json.name(Integer.toString(ply + 1)).value(info);
      }
    }
    json.endObject();
  }

  private static void writeRemarks(JsonWriter json, PlayedGame game) throws IOException {
    json.name("forfeits").beginArray();
    for (Forfeit forfeit : game.record().forfeits()) {
      json.beginObject().name("seat").value(forfeit.seat()).name("ply").value(forfeit.ply());
      json.name("cause").value(forfeit.cause().toString());
      json.name("detail").value(Printable.block(forfeit.detail())).endObject();
    }
    json.endArray().name("logs").beginArray();
    for (String log : game.logs()) {
      json.value(Printable.block(log));
    }
    json.endArray();
  }
}
