package kingmaker.sdk.perfect.valley;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import kingmaker.sdk.perfect.Census;
import kingmaker.sdk.perfect.Solver.Progress;

/** Solves backwards from the ends of games, one ply in each pass, on all cores. */
final class Retrograde {
  private static final int BATCH = 64;

  private final Shapes shapes;
  private final Casts casts;
  private final byte[] table;

  Retrograde(Shapes shapes, Casts casts, byte[] table) {
    this.shapes = shapes;
    this.casts = casts;
    this.table = table;
  }

  Census solve(boolean trappedKingLoses, Progress progress) {
    long positions = sumOverShapes(() -> shape -> begin(shape, trappedKingLoses));
    progress.reached(0, 0, positions);
    Slides slides = new Slides(shapes);
    boolean[] due = new boolean[shapes.count()];
    long[] decided = new long[2];
    int longestWin = 0;
    for (int plies = 0; ; plies++) {
      // The rules decide positions of 0 plies and of 1 ply in any shape.
      if (plies <= 1) {
        Arrays.fill(due, true);
      }
      boolean[] dueNext = new boolean[shapes.count()];
      long found = pass(plies, slides, due, dueNext);
      if (found == 0 && plies > 0) {
        break;
      }
      decided[plies % 2] += found;
      longestWin = plies % 2 == 1 ? plies : longestWin;
      progress.reached(plies, decided[0] + decided[1], positions);
      due = dueNext;
    }
    Entries.finish(table);
    return new Census(decided[1], decided[0], positions - decided[0] - decided[1], longestWin);
  }

  private long begin(int shape, boolean trappedKingLoses) {
    Entries.begin(shapes.squares(shape), casts, trappedKingLoses, table, shape * casts.count());
    return casts.count();
  }

  /** Returns how many positions end in so many plies. */
  private long pass(int plies, Slides slides, boolean[] due, boolean[] dueNext) {
    return sumOverShapes(
        () -> {
          Frontier frontier = new Frontier(table, casts, slides, plies, dueNext);
          return shape -> due[shape] ? frontier.retreat(shape) : 0;
        });
  }

  /**
   * Runs a worker on each core and sums their counts. Each shape counts once for each of its
   * symmetric images.
   */
  private long sumOverShapes(Supplier<IntToLongFunction> workers) {
    AtomicInteger next = new AtomicInteger();
    return IntStream.range(0, Runtime.getRuntime().availableProcessors())
        .parallel()
        .mapToLong(core -> work(workers.get(), next))
        .sum();
  }

  private long work(IntToLongFunction worker, AtomicInteger next) {
    long sum = 0;
    for (int first = next.getAndAdd(BATCH); first < shapes.count(); first = next.getAndAdd(BATCH)) {
      for (int shape = first; shape < Math.min(first + BATCH, shapes.count()); shape++) {
        long count = worker.applyAsLong(shape);
        sum += count == 0 ? 0 : count * shapes.images(shape);
      }
    }
    return sum;
  }
}
