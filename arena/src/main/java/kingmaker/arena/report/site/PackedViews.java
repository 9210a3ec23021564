package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;

/**
 * What each seat saw of a game that hides something, as {@code archive.js} reads it. A view has the
 * fields of {@link BoardDeltaEncoder}, the {@code moves} as the seat saw them, and the frames that
 * are {@code pending}: those in the middle of a round of simultaneous moves.
 */
final class PackedViews {
  private PackedViews() {}

  static void write(JsonWriter json, GameRecord game, State start) throws IOException {
    History history = game.conditions().newGame(start);
    List<SeatView> views = new ArrayList<>();
    List<BoardDeltaEncoder> encoders = new ArrayList<>();
    for (int seat = 0; seat < start.players(); seat++) {
      views.add(history.view(seat));
      encoders.add(new BoardDeltaEncoder(start.board().tiles().size()));
    }
    List<Integer> pending = new ArrayList<>();
    List<String> moves = game.moves();
    for (int frame = 0; frame <= moves.size(); frame++) {
      if (frame > 0) {
        history.play(moves.get(frame - 1));
      }
      for (int seat = 0; seat < views.size(); seat++) {
        SeatView view = views.get(seat);
        encoders.get(seat).add(history.state().seat(), view.board(), view::description);
      }
      if (views.get(0).plies() < frame) {
        pending.add(frame);
      }
    }
    json.beginArray();
    for (int seat = 0; seat < views.size(); seat++) {
      encoders.get(seat).writeTo(json.beginObject());
      json.name("pending").jsonValue(pending.toString()).name("moves").beginArray();
      for (String move : views.get(seat).movesFrom(0)) {
        json.value(move);
      }
      json.endArray().endObject();
    }
    json.endArray();
  }
}
