package kingmaker.arena.report.site;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** How long one bot took over its moves. Not thread-safe. */
public final class TimeUse {
  /** The upper ends of the bars in microseconds: 1, 2 and 5 times a power of ten, from 0.1 ms. */
  private static final long[] ENDS =
      IntStream.range(0, 24)
          .mapToLong(i -> List.of(1, 2, 5).get(i % 3) * (long) Math.pow(10, 2 + i / 3))
          .toArray();

  private final long[] counts = new long[ENDS.length + 1];
  private long total;
  private Move slowest = new Move(0, 0, -1);

  /**
   * One move.
   *
   * @param number counted from 1
   */
  public record Move(long game, int number, long micros) {}

  void add(long game, int number, long micros) {
    int bar = 0;
    while (bar < ENDS.length && micros > ENDS[bar]) {
      bar++;
    }
    counts[bar]++;
    total += micros;
    if (micros > slowest.micros() || (micros == slowest.micros() && game < slowest.game())) {
      slowest = new Move(game, number, micros);
    }
  }

  public long moves() {
    return Arrays.stream(counts).sum();
  }

  public double meanMicros() {
    return (double) total / moves();
  }

  public Move slowest() {
    return slowest;
  }

  /** Returns the bars from that of the quickest move to that of the slowest. */
  public List<Bar> histogram() {
    int[] used = IntStream.range(0, counts.length).filter(bar -> counts[bar] > 0).toArray();
    if (used.length == 0) {
      return List.of();
    }
    return IntStream.rangeClosed(used[0], used[used.length - 1])
        .mapToObj(bar -> new Bar(label(bar), counts[bar]))
        .toList();
  }

  private static String label(int bar) {
    return bar < ENDS.length ? "up to " + Labels.time((double) ENDS[bar]) : "longer";
  }
}
