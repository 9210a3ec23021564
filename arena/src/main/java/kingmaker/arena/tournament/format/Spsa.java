package kingmaker.arena.tournament.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import kingmaker.arena.bot.build.Param;
import kingmaker.arena.match.openings.Seeds;

/**
 * Simultaneous perturbation stochastic approximation. Each round moves all parameters by a random
 * sign, plays that bot against its mirror image, and takes a step toward the winner. The answer is
 * the mean over the second half of the rounds, which removes most of the noise of single steps.
 *
 * <p>A round starts from the values of {@link #delay} rounds before it. So that many blocks can be
 * played at once, and the course still depends only on the seed and the results. A stored run is
 * resumed by computing it again, so the formulas must not change.
 */
final class Spsa {
  /** Unless a parameter has a step, its first perturbation is this part of its range. */
  private static final double FIRST_PERTURBATION = 0.25;

  /** The first gain, in perturbations, times the square root of the number of rounds. */
  private static final double GAIN = 2.4;

  /** The exponent that is usual for SPSA. */
  private static final double GAIN_DECAY = 0.602;

  /**
   * The centre may leave the range by this part of the perturbation. The two sides then close in on
   * a best value at the very end of the range.
   */
  private static final double OVERHANG = 0.75;

  private static final int LEAST_DELAY = 4;

  /** A value has this many more decimal digits than its first perturbation. */
  private static final int EXTRA_DIGITS = 2;

  private final List<Param> params;
  private final int rounds;
  private final long seed;
  private final int delay;

  /** A ring buffer of the values after the latest rounds. */
  private final double[][] recent;

  private final double[] sums;
  private int done;

  /** Every parameter must have a range. */
  Spsa(List<Param> params, int rounds, long seed) {
    this.params = params;
    this.rounds = rounds;
    this.seed = seed;
    delay = Math.max(LEAST_DELAY, (int) Math.ceil(Math.sqrt(rounds)));
    recent = new double[delay + 1][params.size()];
    Arrays.setAll(recent[0], i -> params.get(i).value().doubleValue());
    sums = new double[params.size()];
  }

  int delay() {
    return delay;
  }

  /**
   * Returns the parameters of one side in one of the next {@link #delay} rounds.
   *
   * @param side 1 or -1, or 0 for the values between them
   */
  List<Param> perturbed(int round, int side) {
    double[] centre = after(Math.max(0, round - delay));
    return each(
        i -> {
          Param param = params.get(i);
          double moved = centre[i] + side * sign(round, i) * perturbation(param, round);
          if (!param.isWhole()) {
            return rounded(param, moved);
          }
          // Rounding at random keeps the mean right.
          double dither = Seeds.below(Seeds.mix(draw(round, i), 1), 1000) / 1000.0 + 0.0005;
          return rounded(param, Math.floor(moved + dither));
        });
  }

  /** Finishes the next round, in which side 1 led side -1 by a score from -1 to 1. */
  void update(double lead) {
    double[] before = after(done);
    double[] next = after(++done);
    // Each parameter gets a smaller part of the signal when there are many.
    double gain =
        GAIN
            * StrictMath.pow(params.size(), 0.25)
            / Math.sqrt(rounds)
            * StrictMath.pow(1 + 10.0 * done / rounds, -GAIN_DECAY);
    for (int i = 0; i < next.length; i++) {
      Param param = params.get(i);
      double size = perturbation(param, done);
      double moved = before[i] + gain * scale(param) * lead * sign(done, i);
      next[i] = clamp(param, moved, OVERHANG * size);
      // Near an end of the range, one side is cut short. The best value is still midway between.
      double midway = (clamp(param, next[i] + size, 0) + clamp(param, next[i] - size, 0)) / 2;
      sums[i] += done > rounds / 2 ? midway : 0;
    }
  }

  /** Returns the values after the latest round, before rounding. */
  List<Double> current() {
    return IntStream.range(0, params.size())
        .mapToObj(i -> clamp(params.get(i), after(done)[i], 0))
        .toList();
  }

  /** Returns the best guess so far. */
  List<Param> estimate() {
    int averaged = done - rounds / 2;
    return each(i -> rounded(params.get(i), averaged > 0 ? sums[i] / averaged : after(done)[i]));
  }

  private List<Param> each(IntFunction<Param> param) {
    return IntStream.range(0, params.size()).mapToObj(param).toList();
  }

  private double[] after(int round) {
    return recent[round % recent.length];
  }

  private int sign(int round, int index) {
    return draw(round, index) < 0 ? -1 : 1;
  }

  private long draw(int round, int index) {
    return Seeds.mix(Seeds.mix(seed, round), params.get(index).name());
  }

  /** It halves over the run. The two sides of a whole number stay at least 1 apart. */
  private double perturbation(Param param, int round) {
    return Math.max(param.isWhole() ? 0.5 : 0, scale(param) * (1 - 0.5 * round / rounds));
  }

  private static double scale(Param param) {
    return param
        .step()
        .map(BigDecimal::doubleValue)
        .orElse(FIRST_PERTURBATION * param.range().orElseThrow().width());
  }

  private static Param rounded(Param param, double value) {
    int decimals =
        param.isWhole() ? 0 : EXTRA_DIGITS - (int) Math.floor(StrictMath.log10(scale(param)));
    double brief = BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP).doubleValue();
    return param.with(clamp(param, brief, 0));
  }

  private static double clamp(Param param, double value, double margin) {
    Param.Range range = param.range().orElseThrow();
    return Math.max(
        range.min().doubleValue() - margin, Math.min(range.max().doubleValue() + margin, value));
  }
}
