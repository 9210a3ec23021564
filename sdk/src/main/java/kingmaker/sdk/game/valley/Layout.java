package kingmaker.sdk.game.valley;

import java.util.ArrayList;
import java.util.List;
import kingmaker.sdk.game.Board.Terrain;
import kingmaker.sdk.game.Board.Tile;

/**
 * The board of one variant, with all that can be worked out before play. Squares are numbered file
 * by file, so that ascending bits and ascending move codes are in text order.
 */
final class Layout {
  private static final Layout CLASSIC = new Layout(5, 0);
  private static final Layout LABYRINTH = new Layout(7, 0, "b3", "b5", "f3", "f5");
  private static final Layout MOON = new Layout(7, 3, "b2", "b6", "f2", "f6");

  final int size;
  final int valley;

  /** The tokens that each seat starts with. Where there are any, the obstacles are towers. */
  final int tokens;

  /** Where the obstacles start. */
  final long obstacles;

  final List<Tile> tiles;
  final BoardRenderer picture;

  /** Eight for each square: four that run towards lower squares, then four towards higher ones. */
  private final long[] rays;

  private final long[] neighbours;
  private final long[] orthogonalNeighbours;
  private final String[] moveTexts = new String[64 * 64];

  private Layout(int size, int tokens, String... obstacleNames) {
    this.size = size;
    this.tokens = tokens;
    int squares = size * size;
    valley = squares / 2;
    List<Tile> all = new ArrayList<>();
    for (int square = 0; square < squares; square++) {
      Terrain terrain = square == valley ? Terrain.GOAL : Terrain.PLAIN;
      all.add(Tile.at(square / size, square % size, terrain));
    }
    tiles = List.copyOf(all);
    long blocked = 0;
    for (String name : obstacleNames) {
      blocked |= 1L << squareAt(name, 0);
    }
    obstacles = blocked;
    rays = new long[squares * 8];
    neighbours = new long[squares];
    orthogonalNeighbours = new long[squares];
    for (int square = 0; square < squares; square++) {
      traceRays(square);
    }
    picture = new BoardRenderer(tiles, tokens > 0);
  }

  static Layout of(String variant) {
    return switch (variant) {
      case "labyrinth" -> LABYRINTH;
      case "moon" -> MOON;
      default -> CLASSIC;
    };
  }

  static int code(int from, int to) {
    return from << 6 | to;
  }

  boolean hasTowers() {
    return tokens > 0;
  }

  int square(int file, int rank) {
    return file * size + rank;
  }

  String name(int square) {
    return tiles.get(square).name();
  }

  /** Returns the square that two characters of a text name, or -1. */
  int squareAt(String text, int index) {
    int file = text.charAt(index) - 'a';
    int rank = text.charAt(index + 1) - '1';
    return contains(file, rank) ? square(file, rank) : -1;
  }

  /** Returns the code of a text that names two squares, legal or not, or else {@code NO_MOVE}. */
  int readMove(String text) {
    if (text.length() != 5 || text.charAt(2) != '-') {
      return ValleyState.NO_MOVE;
    }
    int from = squareAt(text, 0);
    int to = squareAt(text, 3);
    return from < 0 || to < 0 ? ValleyState.NO_MOVE : code(from, to);
  }

  String moveText(int code) {
    return moveTexts[code];
  }

  long neighbours(int square) {
    return neighbours[square];
  }

  long orthogonalNeighbours(int square) {
    return orthogonalNeighbours[square];
  }

  /**
   * Returns the squares on the line from one square through another to the edge, without the first
   * square. The set is empty if they are not in line.
   */
  long rayThrough(int from, int to) {
    for (int ray = from * 8; ray < from * 8 + 8; ray++) {
      if ((rays[ray] >>> to & 1) != 0) {
        return rays[ray];
      }
    }
    return 0;
  }

  /** Returns where slides from a square end: at most one square in each direction. */
  long stops(int from, long occupied) {
    long stops = 0;
    for (int ray = from * 8; ray < from * 8 + 4; ray++) {
      long down = rays[ray];
      long up = rays[ray + 4];
      long aboveBlocker = -Long.highestOneBit((down & occupied) << 1 | 1);
      long belowBlocker = Long.lowestOneBit(up & occupied) - 1;
      stops |= Long.lowestOneBit(down & aboveBlocker) | Long.highestOneBit(up & belowBlocker);
    }
    return stops;
  }

  private boolean contains(int file, int rank) {
    return file >= 0 && file < size && rank >= 0 && rank < size;
  }

  private void traceRays(int from) {
    int ray = from * 8;
    for (int right = -1; right <= 1; right++) {
      for (int up = -1; up <= 1; up++) {
        if (right != 0 || up != 0) {
          rays[ray++] = traceRay(from, right, up);
        }
      }
    }
  }

  private long traceRay(int from, int right, int up) {
    long ray = 0;
    int file = from / size + right;
    int rank = from % size + up;
    for (; contains(file, rank); file += right, rank += up) {
      int to = square(file, rank);
      if (ray == 0) {
        neighbours[from] |= 1L << to;
        orthogonalNeighbours[from] |= right == 0 || up == 0 ? 1L << to : 0;
      }
      ray |= 1L << to;
      moveTexts[code(from, to)] = String.join("-", name(from), name(to));
    }
    return ray;
  }
}
