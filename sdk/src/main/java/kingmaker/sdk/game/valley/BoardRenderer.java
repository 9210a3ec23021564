package kingmaker.sdk.game.valley;

import java.util.ArrayList;
import java.util.List;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.Board.Tile;

/** Converts one variant's positions to boards and to text, reusing precomputed parts. */
final class BoardRenderer {
  /** The notation's letters: seat 0's king and soldier, seat 1's, and an obstacle. */
  private static final String LETTERS = "KSks#";

  private static final int OBSTACLE = 4;

  private final List<Tile> tiles;
  private final boolean towers;
  private final Piece[][] pieces;
  private final String emptyBoard;

  /** Where each square is in {@link #emptyBoard}. */
  private final int[] offsets;

  BoardRenderer(List<Tile> tiles, boolean towers) {
    this.tiles = tiles;
    this.towers = towers;
    int size = tiles.get(tiles.size() - 1).file() + 1;
    emptyBoard = ".".repeat(size).concat("/").repeat(size).substring(0, size * size + size - 1);
    pieces = new Piece[tiles.size()][];
    offsets = new int[tiles.size()];
    for (int square = 0; square < tiles.size(); square++) {
      Tile tile = tiles.get(square);
      offsets[square] = (size - 1 - tile.rank()) * (size + 1) + tile.file();
      pieces[square] =
          new Piece[] {
            new Piece(square, 0, "king", 'K', false),
            new Piece(square, 0, "soldier", 'S', false),
            new Piece(square, 1, "king", 'K', false),
            new Piece(square, 1, "soldier", 'S', false),
            new Piece(square, Board.NOBODY, towers ? "tower" : "pillar", '#', false)
          };
    }
  }

  Board board(ValleyState state) {
    List<Piece> standing = new ArrayList<>(18);
    for (long rest = state.occupied(); rest != 0; rest &= rest - 1) {
      int square = Long.numberOfTrailingZeros(rest);
      standing.add(pieces[square][letterIndex(state, square)]);
    }
    return new Board(tiles, standing, towers ? notes(state) : List.of());
  }

  String position(ValleyState state) {
    StringBuilder text = new StringBuilder(emptyBoard.length() + 20).append(emptyBoard);
    mark(text, state.obstacles(), LETTERS.charAt(OBSTACLE));
    for (int seat = 0; seat < 2; seat++) {
      text.setCharAt(offsets[state.king(seat)], LETTERS.charAt(seat * 2));
      mark(text, state.soldiers(seat), LETTERS.charAt(seat * 2 + 1));
    }
    text.append(' ').append(state.seat()).append(' ').append(state.ply());
    if (towers) {
      text.append(' ').append(state.tokens(0)).append(',').append(state.tokens(1)).append(' ');
      text.append(state.barred() == ValleyState.NO_MOVE ? "-" : state.moveText(state.barred()));
    }
    return text.toString();
  }

  private void mark(StringBuilder text, long squares, char letter) {
    for (long rest = squares; rest != 0; rest &= rest - 1) {
      text.setCharAt(offsets[Long.numberOfTrailingZeros(rest)], letter);
    }
  }

  private static int letterIndex(ValleyState state, int square) {
    int seat = state.owner(square);
    return seat == Board.NOBODY ? OBSTACLE : seat * 2 + (state.king(seat) == square ? 0 : 1);
  }

  private static List<String> notes(ValleyState state) {
    String tokens = "Tokens: seat 0 has " + state.tokens(0) + ", seat 1 has " + state.tokens(1);
    return state.barred() == ValleyState.NO_MOVE
        ? List.of(tokens)
        : List.of(tokens, "Barred: " + state.moveText(state.barred()));
  }
}
