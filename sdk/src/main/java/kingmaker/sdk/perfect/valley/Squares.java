package kingmaker.sdk.perfect.valley;

/** The board's geometry, on sets of squares that are numbered as in the game's own state. */
final class Squares {
  static final int SIZE = 5;
  static final int COUNT = SIZE * SIZE;
  static final int VALLEY = COUNT / 2;
  static final int SYMMETRIES = 8;

  /** The image of every set of squares on each file, under each symmetry. */
  private static final int[] IMAGES = images();

  private Squares() {}

  /** Returns a set of squares after one of the board's turns and reflections. 0 changes nothing. */
  static int image(int symmetry, int squares) {
    int image = 0;
    for (int file = 0; file < SIZE; file++) {
      image |= IMAGES[(symmetry * SIZE + file) << SIZE | (squares >>> (file * SIZE) & 31)];
    }
    return image;
  }

  /** Returns the first symmetry whose image of a set is the smallest number. */
  static int leastSymmetry(int squares) {
    int best = 0;
    int least = squares;
    for (int symmetry = 1; symmetry < SYMMETRIES; symmetry++) {
      int image = image(symmetry, squares);
      if (image < least) {
        least = image;
        best = symmetry;
      }
    }
    return best;
  }

  /** Returns the squares on which a slide from a square ends, the valley among them. */
  static int stops(int from, int taken) {
    int stops = 0;
    for (int right = -1; right <= 1; right++) {
      for (int up = -1; up <= 1; up++) {
        int file = from / SIZE;
        int rank = from % SIZE;
        while (isFree(file + right, rank + up, taken)) {
          file += right;
          rank += up;
        }
        stops |= 1 << (file * SIZE + rank);
      }
    }
    return stops & ~taken;
  }

  /** Returns the number of the piece on a square, which is given as a set of one. */
  static int piece(int square, int taken) {
    return Integer.bitCount(taken & (square - 1));
  }

  private static boolean isFree(int file, int rank, int taken) {
    return file >= 0
        && file < SIZE
        && rank >= 0
        && rank < SIZE
        && (taken >>> (file * SIZE + rank) & 1) == 0;
  }

  private static int[] images() {
    int[] images = new int[(SYMMETRIES * SIZE) << SIZE];
    for (int entry = 0; entry < images.length; entry++) {
      int symmetry = (entry >>> SIZE) / SIZE;
      int file = (entry >>> SIZE) % SIZE;
      for (int rank = 0; rank < SIZE; rank++) {
        int across = (symmetry & 1) == 0 ? file : SIZE - 1 - file;
        int along = (symmetry & 2) == 0 ? rank : SIZE - 1 - rank;
        int square = (symmetry & 4) == 0 ? across * SIZE + along : along * SIZE + across;
        images[entry] |= (entry >>> rank & 1) << square;
      }
    }
    return images;
  }
}
