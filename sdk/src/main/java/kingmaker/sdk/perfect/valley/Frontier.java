package kingmaker.sdk.perfect.valley;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * One thread's part in a pass. It finds a shape's positions that end in the pass's number of plies,
 * and tells each position that has a move to one of them.
 *
 * <p>Threads need no lock. A pass reads one distance and writes only the next, a pass over losses
 * writes the same byte whoever is first, and a pass over wins counts down atomically.
 */
final class Frontier {
  private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * EACH_BYTE;

  private final byte[] table;
  private final Casts casts;
  private final Slides slides;
  private final boolean lost;
  private final byte wanted;
  private final byte earlier;
  private final boolean[] dueNext;

  /** For each piece, the portraits of the found casts in which it may have just moved. */
  private final long[][] byPiece;

  private final int[] sizes;
  private final int[] open;

  /** Sets {@code dueNext} for each shape in which it decides a position. */
  Frontier(byte[] table, Casts casts, Slides slides, int plies, boolean[] dueNext) {
    this.table = table;
    this.casts = casts;
    this.slides = slides;
    this.dueNext = dueNext;
    lost = plies % 2 == 0;
    wanted = Entries.decidedIn(plies);
    earlier = Entries.decidedIn(plies + 1);
    byPiece = new long[casts.pieces()][casts.count()];
    sizes = new int[casts.pieces()];
    open = new int[casts.count()];
  }

  /** Returns how many of the shape's casts were on the frontier. */
  int retreat(int shape) {
    int found = gather(shape * casts.count());
    if (found > 0) {
      for (int index = slides.first(shape); index < slides.first(shape + 1); index++) {
        takeBack(slides.get(index));
      }
    }
    return found;
  }

  /** Compares eight entries at a time, since in most passes nearly none match. */
  private int gather(int offset) {
    Arrays.fill(sizes, 0);
    long pattern = (wanted & 255) * EACH_BYTE;
    int found = 0;
    int cast = 0;
    for (; cast + Long.BYTES <= casts.count(); cast += Long.BYTES) {
      long differences = (long) WORDS.get(table, offset + cast) ^ pattern;
      long matches = ~(((differences & LOW_BITS) + LOW_BITS) | differences | LOW_BITS);
      for (; matches != 0; matches &= matches - 1) {
        add(cast + Long.numberOfTrailingZeros(matches) / Byte.SIZE);
        found++;
      }
    }
    for (; cast < casts.count(); cast++) {
      if (table[offset + cast] == wanted) {
        add(cast);
        found++;
      }
    }
    return found;
  }

  private void add(int cast) {
    long portrait = casts.portrait(cast);
    for (int pieces = Casts.waiting(portrait); pieces != 0; pieces &= pieces - 1) {
      int piece = Integer.numberOfTrailingZeros(pieces);
      byPiece[piece][sizes[piece]++] = portrait;
    }
  }

  private void takeBack(long slide) {
    int source = Slides.source(slide);
    int count = findOpen(slide, source * casts.count());
    boolean decided = false;
    for (int i = 0; i < count; i++) {
      if (lost || (byte) BYTES.getAndAdd(table, open[i], (byte) -1) == Entries.ONE_MOVE_LEFT) {
        table[open[i]] = earlier;
        decided = true;
      }
    }
    if (decided) {
      dueNext[source] = true;
    }
  }

  /** Has no branch on an entry, so that the processor can wait for many of them at once. */
  private int findOpen(long slide, int offset) {
    long[] portraits = byPiece[Slides.piece(slide)];
    int size = sizes[Slides.piece(slide)];
    int count = 0;
    for (int i = 0; i < size; i++) {
      int index = offset + casts.before(portraits[i], slide);
      open[count] = index;
      count += Entries.oneIfOpen(table[index]);
    }
    return count;
  }
}
