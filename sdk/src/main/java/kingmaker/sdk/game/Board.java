package kingmaker.sdk.game;

import java.util.List;

/**
 * What a position looks like. The terminal and the replay viewer draw any game from this alone.
 *
 * @param tiles the tiles of the board, the same throughout a game
 * @param pieces what stands on them, at most one a tile
 * @param notes short facts that the board doesn't show, such as tokens left
 */
public record Board(List<Tile> tiles, List<Piece> pieces, List<String> notes) {
  /** The seat of a piece or tile that belongs to nobody. */
  public static final int NOBODY = -1;

  /** The board of a game that has no grid. People are shown {@link State#description} instead. */
  public static final Board NONE = new Board(List.of(), List.of(), List.of());

  /** Copies the lists, which costs nothing if they are immutable already. */
  public Board {
    tiles = List.copyOf(tiles);
    pieces = List.copyOf(pieces);
    notes = List.copyOf(notes);
  }

  /** What a tile means, which decides how it is drawn. */
  public enum Terrain {
    /** An ordinary tile. */
    PLAIN,
    /** A tile on which the game is won. */
    GOAL,
    /** A tile of a home or safe zone. */
    ZONE,
    /** A king's starting tile within a zone. */
    THRONE,
    /** An octagonal tile with rules of its own. */
    OCTAGON
  }

  /**
   * One tile of a square grid.
   *
   * @param name the tile as moves name it, such as {@code c3}
   * @param file the column, from 0 at the left
   * @param rank the row, from 0 at the bottom
   * @param terrain what the tile means
   * @param level its height in the picture, from 0
   */
  public record Tile(String name, int file, int rank, Terrain terrain, int level) {
    /** Returns a flat tile named by a letter and a number, from {@code a1}. */
    public static Tile at(int file, int rank, Terrain terrain) {
      return new Tile((char) ('a' + file) + String.valueOf(rank + 1), file, rank, terrain, 0);
    }
  }

  /**
   * One piece.
   *
   * @param tile the index of its tile in {@link Board#tiles}
   * @param seat its owner, or {@link Board#NOBODY}
   * @param kind a lower-case word, such as "king"; the viewer has artwork for some
   * @param symbol the character that stands for the kind where there is no artwork
   * @param inCheck whether it is marked as under attack
   */
  public record Piece(int tile, int seat, String kind, char symbol, boolean inCheck) {}
}
