package kingmaker.arena.report.site;

import com.google.gson.JsonElement;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import kingmaker.arena.match.analysis.GameReview;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Rules;

/** The JSON for the board and the replay viewer, for pages that fetch one game at a time. */
public final class ViewerData {
  /** A tile as {@code board.js} takes it. */
  public record Tile(String name, int file, int rank, String terrain, int level) {}

  private ViewerData() {}

  public static List<Tile> tiles(Rules rules) {
    return tiles(rules.start().board());
  }

  public static List<Tile> tiles(Board board) {
    return board.tiles().stream().map(ViewerData::tile).toList();
  }

  private static Tile tile(Board.Tile tile) {
    String terrain = tile.terrain().name().toLowerCase(Locale.ROOT);
    return new Tile(tile.name(), tile.file(), tile.rank(), terrain, tile.level());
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
