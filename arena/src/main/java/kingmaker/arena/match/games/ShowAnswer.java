package kingmaker.arena.match.games;

import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Terrain;
import kingmaker.sdk.game.Board.Tile;

/** How a game's program shows a position to people. */
record ShowAnswer(Board board, Optional<String> text) {
  private static final int MAX_SIDE = 100;
  private static final int LETTERS = 26;
  private static final char EMPTY = '.';
  private static final char NO_TILE = ' ';

  private record Sent(Optional<String> text, Optional<Grid> grid) {}

  private record Grid(
      List<String> rows,
      Map<String, Look> pieces,
      Optional<List<String>> goals,
      Optional<List<String>> notes) {}

  private record Look(Optional<Integer> seat, Optional<String> kind) {}

  /** Throws {@link BadInputException} if the answer makes no sense. */
  static ShowAnswer read(JsonObject json, int players) {
    Sent sent = Json.read(json, Sent.class);
    return new ShowAnswer(
        sent.grid().map(grid -> board(grid, players)).orElse(Board.NONE), sent.text());
  }

  private static Board board(Grid grid, int players) {
    List<String> rows = grid.rows();
    if (rows.size() > MAX_SIDE || rows.stream().anyMatch(row -> row.length() > MAX_SIDE)) {
      throw new BadInputException("a grid has at most " + MAX_SIDE + " rows and columns");
    }
    Set<String> goals = new HashSet<>(grid.goals().orElse(List.of()));
    List<Tile> tiles = new ArrayList<>();
    List<Board.Piece> pieces = new ArrayList<>();
    for (int rank = 0; rank < rows.size(); rank++) {
      String row = rows.get(rows.size() - 1 - rank);
      for (int file = 0; file < row.length(); file++) {
        char symbol = row.charAt(file);
        if (symbol != NO_TILE && symbol != EMPTY) {
          pieces.add(piece(grid, symbol, tiles.size(), players));
        }
        if (symbol != NO_TILE) {
          String name = letters(file) + (rank + 1);
          Terrain terrain = goals.remove(name) ? Terrain.GOAL : Terrain.PLAIN;
          tiles.add(new Tile(name, file, rank, terrain, 0));
        }
      }
    }
    if (!goals.isEmpty()) {
      throw new BadInputException("the goals " + goals + " are not squares of the grid");
    }
    return new Board(tiles, pieces, grid.notes().orElse(List.of()));
  }

  private static Board.Piece piece(Grid grid, char symbol, int tile, int players) {
    Look look = grid.pieces().get(String.valueOf(symbol));
    if (look == null) {
      throw new BadInputException(
          Character.isSurrogate(symbol)
              ? "a grid cannot hold emoji: use letters"
              : "the grid has \"%s\", which is not among its pieces. An empty square is \".\""
                  .formatted(symbol));
    }
    int seat = look.seat().orElse(Board.NOBODY);
    if (seat >= players) {
      throw new BadInputException(
          "the piece \"%s\" must belong to a seat from 0 to %s, or to none"
              .formatted(symbol, players - 1));
    }
    String kind = look.kind().orElse("piece").toLowerCase(Locale.ROOT);
    return new Board.Piece(tile, seat, kind, symbol, false);
  }

  /** Names a column as spreadsheets do: a to z, and then aa. */
  private static String letters(int file) {
    return (file < LETTERS ? "" : letters(file / LETTERS - 1)) + (char) ('a' + file % LETTERS);
  }
}
