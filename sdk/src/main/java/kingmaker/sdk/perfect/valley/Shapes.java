package kingmaker.sdk.perfect.valley;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers the sets of taken squares that leave the valley free. Of those that a symmetry turns into
 * each other, only the least is kept.
 */
final class Shapes {
  private final int[] sorted;

  Shapes(int pieces) {
    IntStream.Builder kept = IntStream.builder();
    int belowValley = (1 << Squares.VALLEY) - 1;
    for (int set = (1 << pieces) - 1; set < 1 << (Squares.COUNT - 1); set = nextOfItsSize(set)) {
      int taken = (set & belowValley) | (set & ~belowValley) << 1;
      if (isLeast(taken)) {
        kept.add(taken);
      }
    }
    sorted = kept.build().toArray();
  }

  int count() {
    return sorted.length;
  }

  int squares(int shape) {
    return sorted[shape];
  }

  /** Returns the number of a set that is the least of its images. */
  int numberOf(int squares) {
    return Arrays.binarySearch(sorted, squares);
  }

  /** Returns how many different sets of squares a shape stands for. */
  int images(int shape) {
    int unchanged = 0;
    for (int symmetry = 0; symmetry < Squares.SYMMETRIES; symmetry++) {
      unchanged += Squares.image(symmetry, sorted[shape]) == sorted[shape] ? 1 : 0;
    }
    return Squares.SYMMETRIES / unchanged;
  }

  private static boolean isLeast(int squares) {
    for (int symmetry = 1; symmetry < Squares.SYMMETRIES; symmetry++) {
      if (Squares.image(symmetry, squares) < squares) {
        return false;
      }
    }
    return true;
  }

  private static int nextOfItsSize(int set) {
    int carried = set + Integer.lowestOneBit(set);
    return carried | (set ^ carried) >>> (2 + Integer.numberOfTrailingZeros(set));
  }
}
