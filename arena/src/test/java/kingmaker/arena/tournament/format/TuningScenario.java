package kingmaker.arena.tournament.format;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import kingmaker.arena.bot.build.Param;
import kingmaker.arena.bot.build.Params;
import kingmaker.arena.rating.RatingOptions;

/**
 * Simulated runs of {@code kingmaker tune} with default steps, on a bot with a known optimum. Every
 * parameter starts 40% of its range from its best value, and the ranges differ widely.
 *
 * @param loss how much Elo the starting values lose against the best
 * @param power 2 if strength falls with the square of the distance, or 1 for a sharp peak
 */
record TuningScenario(int params, int seats, double loss, int power) {
  private static final double START_DISTANCE = 0.4;
  private static final List<Param.Range> RANGES =
      List.of(
          range("0", "100"),
          range("0.0", "1.0"),
          range("-5000", "5000"),
          range("0.001", "0.05"),
          range("0", "20"));

  static final List<TuningScenario> ALL =
      List.of(
          new TuningScenario(1, 2, 30, 2),
          new TuningScenario(1, 2, 150, 2),
          new TuningScenario(1, 2, 800, 2),
          new TuningScenario(1, 2, 400, 1),
          new TuningScenario(1, 3, 150, 2),
          new TuningScenario(8, 2, 30, 2),
          new TuningScenario(8, 2, 150, 2),
          new TuningScenario(8, 2, 800, 2),
          new TuningScenario(8, 2, 400, 1),
          new TuningScenario(8, 4, 150, 2));

  /** Tunes once, and returns the Elo that the result loses against the best values. */
  double lossAfter(int rounds, long seed) {
    SplittableRandom random = new SplittableRandom(seed);
    List<Param> start = new ArrayList<>();
    double[] best = new double[params];
    for (int i = 0; i < params; i++) {
      Param.Range range = RANGES.get(i % RANGES.size());
      boolean upward = random.nextBoolean();
      double share = (upward ? 3 + random.nextInt(8) : 10 + random.nextInt(8)) / 20.0;
      BigDecimal value =
          BigDecimal.valueOf(range.min().doubleValue() + share * range.width())
              .setScale(range.min().scale() == 0 ? 0 : 6, RoundingMode.HALF_UP);
      start.add(new Param("p" + i, value, Optional.of(range), Optional.empty()));
      best[i] = share + (upward ? START_DISTANCE : -START_DISTANCE);
    }
    Scheduler scheduler =
        new SpsaTuning(rounds, start)
            .begin(SimulatedTournament.field(seats, seats, seed), RatingOptions.defaults());
    SeatsScenario games = new SeatsScenario("", seats, null, 0, 0, false);
    for (Iterator<Pairing> due = scheduler.wave(0).orElseThrow(); due.hasNext(); ) {
      int round = due.next().round();
      double[] strengths = new double[seats];
      Arrays.setAll(
          strengths,
          bot -> -lossOf(scheduler.params(round, bot).orElseThrow(), best) * Math.log(10) / 400);
      games.block(round, strengths, random).forEach(scheduler::add);
    }
    return lossOf(new Params(scheduler.tuningCourse().orElseThrow().estimate()).values(), best);
  }

  private double lossOf(Map<String, BigDecimal> values, double[] best) {
    double sum = 0;
    for (int i = 0; i < params; i++) {
      Param.Range range = RANGES.get(i % RANGES.size());
      double share = values.get("p" + i).subtract(range.min()).doubleValue() / range.width();
      sum += Math.pow(Math.abs(share - best[i]) / START_DISTANCE, power);
    }
    return loss * sum / params;
  }

  private static Param.Range range(String min, String max) {
    return new Param.Range(new BigDecimal(min), new BigDecimal(max));
  }
}
