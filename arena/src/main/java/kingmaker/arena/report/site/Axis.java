package kingmaker.arena.report.site;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** The range of values along one side of a chart. */
public record Axis(double min, double max) {
  public Axis {
    max = Math.max(max, min + 1);
  }

  /** Returns an axis that holds these values with a little room at each end. */
  public static Axis around(DoubleStream values) {
    double[] sorted = values.sorted().toArray();
    if (sorted.length == 0) {
      return new Axis(0, 1);
    }
    double min = sorted[0];
    double max = sorted[sorted.length - 1];
    double room = Math.max(0.5, (max - min) * 0.05);
    return new Axis(min - room, max + room);
  }

  /** Returns a few round whole numbers within the range. */
  public List<Long> ticks() {
    double rough = Math.max(1, (max - min) / 6);
    long power = (long) Math.pow(10, Math.floor(Math.log10(rough)));
    long step = power * LongStream.of(1, 2, 5).filter(m -> m * power >= rough).min().orElse(10);
    return LongStream.rangeClosed((long) Math.ceil(min / step), (long) Math.floor(max / step))
        .mapToObj(multiple -> multiple * step)
        .toList();
  }

  /** Returns how far a value lies from the left, from 0 to 100. */
  public String across(double value) {
    return Labels.number(100 * (value - min) / (max - min));
  }

  /** Returns how far a value lies from the top, from 0 to 100. */
  public String down(double value) {
    return across(min + max - value);
  }
}
