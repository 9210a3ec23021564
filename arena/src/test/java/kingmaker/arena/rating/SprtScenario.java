package kingmaker.arena.rating;

import static kingmaker.arena.rating.Sprt.Model.LOGISTIC;
import static kingmaker.arena.rating.Sprt.Model.NORMALIZED;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.hipparchus.analysis.solvers.BrentSolver;

/**
 * Simulated matches in which one of a test's hypotheses is exactly true.
 *
 * @param level how often equal bots have each outcome, from the worst
 */
record SprtScenario(String name, Sprt test, List<Integer> level) {
  private static final List<Integer> FEW_DRAWS = List.of(20, 9, 42, 9, 20);

  static final List<SprtScenario> ALL =
      List.of(
          new SprtScenario("Normalized 0 to 50, pairs", usual(0, 50, NORMALIZED), FEW_DRAWS),
          new SprtScenario("Normalized 0 to 20, pairs", usual(0, 20, NORMALIZED), FEW_DRAWS),
          new SprtScenario(
              "Normalized 0 to 30, pairs, 80% draws",
              usual(0, 30, NORMALIZED), List.of(1, 16, 66, 16, 1)),
          new SprtScenario(
              "Normalized 0 to 30, pairs, openings favour a seat",
              usual(0, 30, NORMALIZED),
              List.of(7, 1, 84, 1, 7)),
          new SprtScenario(
              "Normalized 0 to 30, single games", usual(0, 30, NORMALIZED), List.of(45, 10, 45)),
          new SprtScenario("Logistic 0 to 10, pairs", usual(0, 10, LOGISTIC), FEW_DRAWS),
          new SprtScenario(
              "Logistic -10 to 10, single games, 60% draws",
              usual(-10, 10, LOGISTIC), List.of(20, 60, 20)),
          new SprtScenario(
              "Logistic 0 to 20, pairs", new Sprt(0, 20, 0.02, 0.1, LOGISTIC), FEW_DRAWS));

  record Errors(double rate, double meanGames) {}

  private static Sprt usual(double elo0, double elo1, Sprt.Model model) {
    return new Sprt(elo0, elo1, 0.05, 0.05, model);
  }

  /** Plays matches to their verdict, which is sought after every outcome. */
  Errors errors(Sprt.Verdict truth, int matches) {
    double elo = truth == Sprt.Verdict.H0 ? test.elo0() : test.elo1();
    double[] shares =
        tilted(new BrentSolver(1e-12).solve(200, by -> lead(tilted(by)) - elo, -3, 3));
    Random random = new Random(31L * name.hashCode() + truth.name().hashCode());
    int wrong = 0;
    double games = 0;
    for (int match = 0; match < matches; match++) {
      Long[] counts = new Long[shares.length];
      Arrays.fill(counts, 0L);
      Sprt.Verdict verdict = Sprt.Verdict.CONTINUE;
      while (verdict == Sprt.Verdict.CONTINUE) {
        counts[draw(shares, random)]++;
        MatchCounts soFar = new MatchCounts(List.of(counts));
        games += soFar.gamesPerOutcome();
        verdict = test.verdict(test.llr(soFar));
      }
      wrong += verdict == truth ? 0 : 1;
    }
    return new Errors((double) wrong / matches, games / matches);
  }

  private double[] tilted(double by) {
    double[] weights = new double[level.size()];
    Arrays.setAll(weights, i -> level.get(i) * Math.exp(by * i));
    double sum = Arrays.stream(weights).sum();
    return Arrays.stream(weights).map(weight -> weight / sum).toArray();
  }

  private double lead(double[] shares) {
    double mean = 0;
    double square = 0;
    for (int i = 0; i < shares.length; i++) {
      double gamePoints = i / (shares.length - 1.0);
      mean += shares[i] * gamePoints;
      square += shares[i] * gamePoints * gamePoints;
    }
    double perGame = Math.sqrt((square - mean * mean) * (shares.length == 5 ? 2 : 1));
    return test.model() == LOGISTIC
        ? 400 * Math.log10(mean / (1 - mean))
        : (mean - 0.5) / perGame * 800 / Math.log(10);
  }

  private static int draw(double[] shares, Random random) {
    double luck = random.nextDouble();
    int outcome = 0;
    while (outcome < shares.length - 1 && luck >= shares[outcome]) {
      luck -= shares[outcome++];
    }
    return outcome;
  }
}
