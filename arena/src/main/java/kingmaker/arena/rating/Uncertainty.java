package kingmaker.arena.rating;

import org.hipparchus.distribution.continuous.TDistribution;
import org.hipparchus.linear.Array2DRowRealMatrix;
import org.hipparchus.linear.CholeskyDecomposition;

/**
 * How far a fit may be off: the sandwich estimate C·S·C. C is the covariance that independent games
 * without draws would give, and S is the covariance of the residuals of whole blocks.
 */
final class Uncertainty {
  /**
   * The floor makes the estimated variance more stable, so the tails may be lighter than the blocks
   * alone say.
   */
  private static final int EXTRA_DEGREES_OF_FREEDOM = 4;

  /** An estimate's standard error in strength, and the distribution of its error in that unit. */
  record Spread(double standardError, TDistribution distribution) {
    /** Returns half the width of the 95% interval. */
    double margin() {
      return standardError * distribution.inverseCumulativeProbability(0.975);
    }

    /** Returns the likelihood that a gap estimated as this is truly above 0. */
    double likelihoodAboveZero(double gap) {
      return distribution.cumulativeProbability(gap / standardError);
    }
  }

  /** A weak bot's wins are rare, so by wins a block says less about its variance. */
  private final double freedomPerBlock;

  private final BradleyTerryFit fit;
  private final double[][] model;
  private final ScoreCovariance residuals;
  private final double[][] modelTimesResiduals;

  Uncertainty(Results results, DistinctBlocks blocks, BradleyTerryFit fit, RateBy rateBy) {
    this.fit = fit;
    freedomPerBlock = rateBy == RateBy.WINS ? 0.5 : 1;
    model = modelCovariance(fit);
    residuals = new ScoreCovariance(results, blocks, fit, model);
    modelTimesResiduals =
        new Array2DRowRealMatrix(model, false)
            .multiplyTransposed(new Array2DRowRealMatrix(residuals.matrix(), false))
            .getData();
  }

  /** Returns the spread of a strength relative to its group's mean, for a bot that has played. */
  Spread ofBot(int bot) {
    return spread(sandwich(bot, bot), model[bot][bot] - 1.0 / fit.groupSize(bot), bot);
  }

  /** Returns the spread of the gap between two bots of one group. */
  Spread ofGap(int a, int b) {
    return spread(
        sandwich(a, a) + sandwich(b, b) - 2 * sandwich(a, b),
        model[a][a] + model[b][b] - 2 * model[a][b],
        residuals.blocks(a) < residuals.blocks(b) ? a : b);
  }

  /**
   * A few blocks may agree by chance, so their variance gets a lower bound and their error gets
   * heavier tails.
   */
  private Spread spread(double observed, double modelled, int leastKnown) {
    double blocks = residuals.blocks(leastKnown);
    double floor = modelled * residuals.gamesPerBlock(leastKnown) / Math.pow(1 + blocks / 4, 2);
    return new Spread(
        Math.sqrt(Math.max(observed, floor)),
        new TDistribution(freedomPerBlock * blocks + EXTRA_DEGREES_OF_FREEDOM));
  }

  private double sandwich(int a, int b) {
    double sum = 0;
    for (int i = 0; i < model.length; i++) {
      sum += modelTimesResiduals[a][i] * model[b][i];
    }
    return sum;
  }

  /**
   * Inverts the Fisher information matrix. Games say nothing about a group's mean, so 1/size is
   * added within each group to pin it. The same 1/size comes out in the inverse, and cancels in
   * every gap.
   */
  private static double[][] modelCovariance(BradleyTerryFit fit) {
    int bots = fit.strengths().length;
    double[][] information = new double[bots][bots];
    for (int a = 0; a < bots; a++) {
      for (int b = 0; b < bots; b++) {
        information[a][b] = fit.sameGroup(a, b) ? 1.0 / fit.groupSize(a) : 0;
      }
    }
    for (BradleyTerryFit.Pairing pair : fit.pairings()) {
      double expected = fit.expectedScore(pair.a(), pair.b());
      ScoreCovariance.addGap(information, pair, pair.games() * expected * (1 - expected));
    }
    return new CholeskyDecomposition(new Array2DRowRealMatrix(information, false), 1e-9, 0)
        .getSolver()
        .getInverse()
        .getData();
  }
}
