package kingmaker.sdk.game.hill;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import kingmaker.sdk.game.Board.Terrain;
import kingmaker.sdk.game.Board.Tile;

/**
 * The geometry of King of the Hill. A tile is a number from 0 to {@code TILES - 1}, in the order of
 * the tiles' names as text. No method here allocates.
 */
public final class HillBoard {
  /** The number of tiles. */
  public static final int TILES = 209;

  /** Stands for no tile. */
  public static final int NO_TILE = -1;

  static final int SIZE = 15;

  // The red zones, clockwise, so that opposite zones are two apart.
  static final int SOUTH = 0;
  static final int WEST = 1;
  static final int NORTH = 2;
  static final int EAST = 3;
  static final int FIELD = -1;

  private static final int CENTRE = SIZE / 2;
  private static final int FIELD_RADIUS = 5;
  private static final int[] RANKS_AS_TEXT = {0, 9, 10, 11, 12, 13, 14, 1, 2, 3, 4, 5, 6, 7, 8};
  private static final int[] GRID = new int[SIZE * SIZE];
  private static final byte[] ZONES = new byte[TILES];

  static final List<Tile> ALL = layOut();

  private static final int[][] ZONE_TILES = {
    findTiles(SOUTH), findTiles(WEST), findTiles(NORTH), findTiles(EAST)
  };

  /** The tile in the centre, {@code h8}. */
  public static final int HILL = tile(CENTRE, CENTRE);

  private HillBoard() {}

  /** Returns the tile on a file and a rank, both counted from 0, or {@link #NO_TILE}. */
  public static int tile(int file, int rank) {
    return file < 0 || file >= SIZE || rank < 0 || rank >= SIZE
        ? NO_TILE
        : GRID[file * SIZE + rank];
  }

  /** Returns the tile with a name such as {@code h8}, or {@link #NO_TILE}. */
  public static int tile(String name) {
    return tile(name, 0, name.length());
  }

  /** Returns the tile that a part of a text names, or {@link #NO_TILE}. */
  static int tile(String text, int start, int end) {
    int length = end - start;
    if (length != 2 && length != 3) {
      return NO_TILE;
    }
    int rank = text.charAt(end - 1) - '1' + (length == 3 ? 10 : 0);
    int tile = tile(text.charAt(start) - 'a', rank);
    boolean named = tile != NO_TILE && name(tile).length() == length;
    return named && text.startsWith(name(tile), start) ? tile : NO_TILE;
  }

  /** Returns a tile's name. */
  public static String name(int tile) {
    return ALL.get(tile).name();
  }

  /** Returns a tile's file, from 0 for {@code a}. */
  public static int file(int tile) {
    return ALL.get(tile).file();
  }

  /** Returns a tile's rank, from 0 for {@code 1}. */
  public static int rank(int tile) {
    return ALL.get(tile).rank();
  }

  /** Returns whether a tile is one of the twenty octagons. */
  public static boolean isOctagon(int tile) {
    return ALL.get(tile).terrain() == Terrain.OCTAGON;
  }

  /** Returns whether a tile is in a red zone, where nothing attacks or is attacked. */
  public static boolean isRed(int tile) {
    return ZONES[tile] != FIELD;
  }

  /** Returns the larger of the differences in file and in rank: a king's steps on open ground. */
  public static int distance(int from, int to) {
    return Math.max(Math.abs(file(from) - file(to)), Math.abs(rank(from) - rank(to)));
  }

  /** Returns the {@link #distance} from a tile to the hill, from 0 to 7. */
  public static int distanceToHill(int tile) {
    return distance(tile, HILL);
  }

  /** Returns the red zone that a tile is in, or {@link #FIELD}. */
  static int zone(int tile) {
    return ZONES[tile];
  }

  /** Returns the tiles of a red zone, in ascending order. The array must not be changed. */
  static int[] tilesOf(int zone) {
    return ZONE_TILES[zone];
  }

  static int throne(int zone) {
    return switch (zone) {
      case SOUTH -> tile(CENTRE, 0);
      case WEST -> tile(0, CENTRE);
      case NORTH -> tile(CENTRE, SIZE - 1);
      default -> tile(SIZE - 1, CENTRE);
    };
  }

  /** Returns whether two tiles are octagons of the same row. */
  static boolean shareRow(int first, int second) {
    return isOctagon(first)
        && isOctagon(second)
        && (file(first) < CENTRE) == (file(second) < CENTRE)
        && (rank(first) < CENTRE) == (rank(second) < CENTRE);
  }

  private static List<Tile> layOut() {
    Arrays.fill(GRID, NO_TILE);
    List<Tile> tiles = new ArrayList<>();
    for (int file = 0; file < SIZE; file++) {
      for (int rank : RANKS_AS_TEXT) {
        int across = Math.abs(file - CENTRE);
        int along = Math.abs(rank - CENTRE);
        if (Math.min(across, along) <= FIELD_RADIUS) {
          GRID[file * SIZE + rank] = tiles.size();
          ZONES[tiles.size()] = (byte) zoneAt(file - CENTRE, rank - CENTRE);
          int level = Math.max(0, FIELD_RADIUS + 1 - Math.max(across, along));
          String name = Tile.at(file, rank, Terrain.PLAIN).name();
          tiles.add(new Tile(name, file, rank, terrainAt(across, along), level));
        }
      }
    }
    return List.copyOf(tiles);
  }

  private static int[] findTiles(int zone) {
    return IntStream.range(0, TILES).filter(tile -> ZONES[tile] == zone).toArray();
  }

  private static int zoneAt(int east, int north) {
    if (Math.abs(north) > FIELD_RADIUS) {
      return north < 0 ? SOUTH : NORTH;
    }
    if (Math.abs(east) > FIELD_RADIUS) {
      return east < 0 ? WEST : EAST;
    }
    return FIELD;
  }

  private static Terrain terrainAt(int across, int along) {
    int ring = Math.max(across, along);
    if (ring > FIELD_RADIUS) {
      return ring == CENTRE && Math.min(across, along) == 0 ? Terrain.THRONE : Terrain.ZONE;
    }
    if (ring == 0) {
      return Terrain.GOAL;
    }
    return across == along ? Terrain.OCTAGON : Terrain.PLAIN;
  }
}
