package kingmaker.sdk.perfect.valley;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;

/**
 * For each shape, the slides that lead into it. They are found by playing forwards, so that each
 * legal move is listed exactly once, however symmetric the shapes at its ends are.
 *
 * <p>A slide is a long: from the top, the shape it leaves, the piece that arrives, and the origins
 * that {@link Casts#before} reads.
 */
final class Slides {
  /** A generous guess at the memory that a shape's slides take. */
  static final int BYTES_A_SHAPE = 40 * Long.BYTES;

  private static final int PIECE_SHIFT = 40;
  private static final int SOURCE_SHIFT = 44;

  private final int[] starts;
  private final long[] slides;

  Slides(Shapes shapes) {
    int[] ends = new int[shapes.count() + 1];
    forEach(shapes, (target, slide) -> ends[target]++);
    Arrays.parallelPrefix(ends, Integer::sum);
    long[] all = new long[ends[shapes.count()]];
    forEach(shapes, (target, slide) -> all[--ends[target]] = slide);
    starts = ends;
    slides = all;
  }

  /** Returns the index of a shape's first slide. Its last comes before the next shape's first. */
  int first(int shape) {
    return starts[shape];
  }

  long get(int index) {
    return slides[index];
  }

  static int source(long slide) {
    return (int) (slide >>> SOURCE_SHIFT);
  }

  static int piece(long slide) {
    return (int) (slide >>> PIECE_SHIFT) & 15;
  }

  private static void forEach(Shapes shapes, ObjLongConsumer<Integer> visitor) {
    for (int source = 0; source < shapes.count(); source++) {
      int taken = shapes.squares(source);
      for (int left = taken; left != 0; left &= left - 1) {
        int from = Integer.numberOfTrailingZeros(left);
        int stops = Squares.stops(from, taken) & ~(1 << Squares.VALLEY);
        for (; stops != 0; stops &= stops - 1) {
          visit(shapes, source, 1 << from, Integer.lowestOneBit(stops), visitor);
        }
      }
    }
  }

  private static void visit(
      Shapes shapes, int source, int from, int to, ObjLongConsumer<Integer> visitor) {
    int taken = shapes.squares(source);
    int symmetry = Squares.leastSymmetry(taken ^ from ^ to);
    int after = Squares.image(symmetry, taken ^ from ^ to);
    long arriving = Squares.piece(Squares.image(symmetry, to), after);
    long slide = (long) source << SOURCE_SHIFT | arriving << PIECE_SHIFT;
    for (int left = taken; left != 0; left &= left - 1) {
      int square = Integer.lowestOneBit(left);
      int image = Squares.image(symmetry, square == from ? to : square);
      slide = Casts.withOrigin(slide, Squares.piece(image, after), Squares.piece(square, taken));
    }
    visitor.accept(shapes.numberOf(after), slide);
  }
}
