package kingmaker.arena.util.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.Board.Terrain;
import kingmaker.sdk.game.Board.Tile;

/** Draws any game's board in plain characters, with no colour. Every line ends in a line feed. */
public final class BoardText {
  private static final int CELL = 4;
  private static final int LEGEND_WIDTH = 78;
  private static final Pattern COORDINATES = Pattern.compile("([a-zA-Z]{1,2})([0-9]{1,3})");

  private BoardText() {}

  /** Returns the board with its coordinates, then a line for each check and each note. */
  public static String draw(Board board, int players) {
    List<Tile> tiles = board.tiles();
    int files = tiles.stream().mapToInt(Tile::file).max().orElse(-1) + 1;
    int ranks = tiles.stream().mapToInt(Tile::rank).max().orElse(-1) + 1;
    // Row 0 and column 0 hold the coordinates.
    String[][] cells = new String[ranks + 1][files + 1];
    for (String[] row : cells) {
      Arrays.fill(row, "");
    }
    boolean labelled = tiles.stream().allMatch(tile -> COORDINATES.matcher(tile.name()).matches());
    for (Tile tile : tiles) {
      String[] row = cells[tile.rank() + 1];
      Matcher name = COORDINATES.matcher(tile.name());
      if (labelled && name.matches()) {
        cells[0][tile.file() + 1] = " " + name.group(1);
        row[0] = "%3s".formatted(name.group(2));
      }
      row[tile.file() + 1] = labelled ? ground(tile.terrain()) : " " + Printable.line(tile.name());
    }
    List<String> notes = new ArrayList<>();
    for (Piece piece : board.pieces()) {
      Tile tile = tiles.get(piece.tile());
      cells[tile.rank() + 1][tile.file() + 1] = cell(piece, tile.terrain(), players);
      if (piece.inCheck()) {
        notes.add(
            "Seat %s's %s on %s is in check".formatted(piece.seat(), piece.kind(), tile.name()));
      }
    }
    notes.addAll(board.notes());
    StringBuilder text = new StringBuilder();
    for (int rank = ranks; rank >= (labelled ? 0 : 1); rank--) {
      text.append(line(cells[rank])).append('\n');
    }
    return text + notes(notes);
  }

  /** Returns what the signs on this board mean. Only kinds that stand on it are listed. */
  public static String legend(Board board, int players) {
    if (board.tiles().isEmpty()) {
      return "";
    }
    Set<String> entries = new LinkedHashSet<>();
    board.pieces().stream()
        .map(
            piece ->
                (piece.seat() == Board.NOBODY ? sign(piece, players) : symbol(piece))
                    + " "
                    + piece.kind())
        .sorted()
        .forEach(entries::add);
    board.tiles().stream()
        .map(Tile::terrain)
        .filter(terrain -> terrain != Terrain.PLAIN)
        .collect(Collectors.toCollection(TreeSet::new))
        .forEach(terrain -> entries.add(ground(terrain).strip() + " " + meaning(terrain)));
    boolean capitals =
        board.pieces().stream().anyMatch(piece -> Character.isUpperCase(piece.symbol()));
    entries.add(
        players == 2 && capitals
            ? "the digit is the seat, and seat 1 is in lower case"
            : "the digit is the seat, 0 to " + (players - 1));
    StringBuilder text = new StringBuilder();
    int lineStart = 0;
    for (String entry : entries) {
      if (text.length() - lineStart + entry.length() + 3 > LEGEND_WIDTH) {
        lineStart = text.append('\n').length();
      }
      text.append(text.length() == lineStart ? "" : "   ").append(Printable.line(entry));
    }
    return text.append('\n').toString();
  }

  private static String line(String[] cells) {
    StringBuilder line = new StringBuilder();
    for (String cell : cells) {
      line.append((cell + " ".repeat(CELL)), 0, CELL);
    }
    return line.toString().stripTrailing();
  }

  /** Keeps the brackets of the terrain around a piece, since they matter to the play. */
  private static String cell(Piece piece, Terrain terrain, int players) {
    String ground = ground(terrain);
    return ground.charAt(0) + sign(piece, players) + (piece.inCheck() ? '!' : ground.charAt(3));
  }

  private static String sign(Piece piece, int players) {
    char symbol = symbol(piece);
    if (piece.seat() == Board.NOBODY) {
      return String.valueOf(symbol).repeat(2);
    }
    return String.valueOf(
            players == 2 && piece.seat() == 1 ? Character.toLowerCase(symbol) : symbol)
        + Character.forDigit(piece.seat(), Character.MAX_RADIX);
  }

  private static char symbol(Piece piece) {
    return Printable.isControl(piece.symbol()) ? '?' : piece.symbol();
  }

  private static String ground(Terrain terrain) {
    return switch (terrain) {
      case PLAIN -> " .  ";
      case GOAL -> "[**]";
      case ZONE -> " ~  ";
      case THRONE -> " ^  ";
      case OCTAGON -> "(  )";
    };
  }

  private static String meaning(Terrain terrain) {
    return switch (terrain) {
      case PLAIN -> "free";
      case GOAL -> "goal";
      case ZONE -> "safe zone";
      case THRONE -> "throne";
      case OCTAGON -> "octagon";
    };
  }

  /** Draws the board if it has a grid. Otherwise returns the description, and the board's notes. */
  public static String draw(Board board, Supplier<String> description, int players) {
    String text =
        board.tiles().isEmpty() ? Printable.block(description.get()).stripTrailing() + "\n" : "";
    return text + (board.tiles().isEmpty() ? notes(board.notes()) : draw(board, players));
  }

  private static String notes(List<String> notes) {
    return notes.stream().map(note -> Printable.line(note) + "\n").collect(Collectors.joining());
  }
}
