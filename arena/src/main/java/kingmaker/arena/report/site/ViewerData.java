package kingmaker.arena.report.site;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Locale;
import java.util.Optional;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Rules;

/** What the board and the viewer read, for pages that fetch one game at a time. */
public final class ViewerData {
  private ViewerData() {}

  /** Returns the tiles as {@code board.js} takes them. */
  public static JsonArray tiles(Rules rules) {
    JsonArray tiles = new JsonArray();
    for (Board.Tile tile : rules.start().board().tiles()) {
      JsonObject json = new JsonObject();
      json.addProperty("name", tile.name());
      json.addProperty("file", tile.file());
      json.addProperty("rank", tile.rank());
      json.addProperty("terrain", tile.terrain().name().toLowerCase(Locale.ROOT));
      json.addProperty("level", tile.level());
      tiles.add(json);
    }
    return tiles;
  }

  /** Returns a game as {@code archive.js} unpacks it, with all the logs that it is given. */
  public static JsonElement game(Rules rules, PlayedGame game, Optional<GameReview> review) {
    StringWriter text = new StringWriter();
    try {
      GameChunk.writeGame(new JsonWriter(text), rules, game, review);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return JsonParser.parseString(text.toString());
  }
}
