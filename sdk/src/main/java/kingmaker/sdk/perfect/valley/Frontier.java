package kingmaker.sdk.perfect.valley;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.util.Arrays;

/**
 * One thread's part in a pass. It finds a shape's positions that end in the pass's number of plies,
 * and updates each position that has a move to one of them.
 *
 * <p>Threads need no lock. A pass reads one distance and writes only the next, a pass over losses
 * writes the same byte whoever is first, and a pass over wins counts down atomically.
 */
final class Frontier {
  private static final VarHandle BYTES = MethodHandles.arrayElementVarHandle(byte[].class);
  private static final VarHandle WORDS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);
  private static final int BATCH = 1024;
  private static final long EACH_BYTE = 0x0101010101010101L;
  private static final long LOW_BITS = 0x7f * EACH_BYTE;

  private final byte[] table;
  private final Casts casts;
  private final Slides slides;
  private final boolean lost;
  private final byte wanted;
  private final byte earlier;
  private final boolean[] dueNext;

  /** For each piece, the packed forms of the found casts in which it may have just moved. */
  private final long[][] byPiece;

  private final int[] sizes;
  private final int[] earlierPositions;
  private final byte[] fetched;
  private int listed;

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
    earlierPositions = new int[BATCH + casts.count()];
    fetched = new byte[earlierPositions.length];
  }

  /** Returns how many of the shape's casts were on the frontier. */
  int retreat(int shape) {
    int found = gather(shape * casts.count());
    if (found > 0) {
      for (int index = slides.first(shape); index < slides.first(shape + 1); index++) {
        takeBack(slides.get(index));
        if (listed >= BATCH) {
          tellListed();
        }
      }
      tellListed();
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
    long packed = casts.packed(cast);
    for (int pieces = Casts.waiting(packed); pieces != 0; pieces &= pieces - 1) {
      int piece = Integer.numberOfTrailingZeros(pieces);
      byPiece[piece][sizes[piece]++] = packed;
    }
  }

  /** Lists the positions that a slide leads from. */
  private void takeBack(long slide) {
    long[] packedCasts = byPiece[Slides.piece(slide)];
    int size = sizes[Slides.piece(slide)];
    int offset = Slides.source(slide) * casts.count();
    int first = listed;
    for (int i = 0; i < size; i++) {
      earlierPositions[first + i] = offset + casts.before(packedCasts[i], slide);
    }
    listed = first + size;
  }

  private void tellListed() {
    int open = keepOpen();
    for (int i = 0; i < open; i++) {
      int index = earlierPositions[i];
      if (lost || (byte) BYTES.getAndAdd(table, index, (byte) -1) == Entries.ONE_MOVE_LEFT) {
        table[index] = earlier;
        markDue(index / casts.count());
      }
    }
    listed = 0;
  }

  /** Reads first, because a write would take the cache line from the other cores. */
  private void markDue(int shape) {
    if (!dueNext[shape]) {
      dueNext[shape] = true;
    }
  }

  /**
   * Most of a solve is spent here, waiting for memory. These loops are short and have no branch, so
   * that the processor waits for many entries at once.
   */
  private int keepOpen() {
    for (int i = 0; i < listed; i++) {
      fetched[i] = table[earlierPositions[i]];
    }
    int open = 0;
    for (int i = 0; i < listed; i++) {
      earlierPositions[open] = earlierPositions[i];
      open += Entries.oneIfOpen(fetched[i]);
    }
    return open;
  }
}
