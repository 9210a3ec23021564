package kingmaker.arena.rating;

import java.util.Arrays;

/**
 * The log-likelihood of a match, under the distribution that fits it best for a given Elo
 * difference.
 */
final class Likelihood {
  private static final double EMPTY_BIN = 0.001;
  private static final int MAX_ROUNDS = 1000;
  private static final int MAX_ROOT_STEPS = 200;

  private final int bins;
  private final int gamesPerOutcome;
  private final double[] gamePoints;
  private final double[] observed;
  private final double total;

  Likelihood(MatchCounts match) {
    bins = match.counts().size();
    gamesPerOutcome = match.gamesPerOutcome();
    gamePoints = new double[bins];
    observed = new double[bins];
    for (int i = 0; i < bins; i++) {
      gamePoints[i] = match.gamePoints(i);
      observed[i] = Math.max(EMPTY_BIN, match.counts().get(i).doubleValue());
    }
    total = normalize(observed);
  }

  double logistic(double elo) {
    double score = Elo.expectedScore(elo / Elo.PER_STRENGTH);
    double[] constraint = new double[bins];
    Arrays.setAll(constraint, i -> gamePoints[i] - score);
    return logLikelihood(mostLikely(constraint));
  }

  double normalized(double elo) {
    double lead = Math.sqrt(gamesPerOutcome) * elo / (2 * Elo.PER_STRENGTH);
    double[] shares = new double[bins];
    Arrays.fill(shares, 1.0 / bins);
    // For a very large lead the first constraint has no solution, so tilt the starting distribution
    // toward the lead until it has one.
    while (!changesSign(constraint(shares, lead))) {
      for (int i = 0; i < bins; i++) {
        shares[i] *= Math.exp(Math.signum(lead) * gamePoints[i]);
      }
      normalize(shares);
    }
    double change = 1;
    for (int round = 0; round < MAX_ROUNDS && change > 1e-10; round++) {
      double[] next = mostLikely(constraint(shares, lead));
      change = 0;
      for (int i = 0; i < bins; i++) {
        change += Math.abs(next[i] - shares[i]);
      }
      shares = next;
    }
    return logLikelihood(shares);
  }

  /**
   * Returns the constraint that the mean is {@code lead} standard deviations above ½, linearised
   * around these shares.
   */
  private double[] constraint(double[] shares, double lead) {
    double mean = 0;
    for (int i = 0; i < bins; i++) {
      mean += shares[i] * gamePoints[i];
    }
    double variance = 0;
    for (int i = 0; i < bins; i++) {
      variance += shares[i] * (gamePoints[i] - mean) * (gamePoints[i] - mean);
    }
    double[] constraint = new double[bins];
    for (int i = 0; i < bins; i++) {
      double squared = (gamePoints[i] - mean) * (gamePoints[i] - mean) / variance;
      constraint[i] = gamePoints[i] - 0.5 - lead * Math.sqrt(variance) / 2 * (1 + squared);
    }
    return constraint;
  }

  /** Returns the most likely distribution under which the constraint's mean is 0. */
  private double[] mostLikely(double[] constraint) {
    double theta = multiplier(constraint);
    double[] shares = new double[bins];
    int steepest = 0;
    for (int i = 0; i < bins; i++) {
      shares[i] = observed[i] / (1 + theta * constraint[i]);
      steepest = theta * constraint[i] < theta * constraint[steepest] ? i : steepest;
    }
    // If one bot won every game, one divisor is almost 0 and imprecise. That share is then computed
    // as 1 minus the others.
    if (1 + theta * constraint[steepest] < 1e-3) {
      double rest = 1;
      for (int i = 0; i < bins; i++) {
        rest -= i == steepest ? 0 : shares[i];
      }
      shares[steepest] = Math.max(rest, observed[steepest]);
    }
    return shares;
  }

  /**
   * Finds the Lagrange multiplier by Newton's method, within the range where no share is above 1.
   */
  private double multiplier(double[] constraint) {
    double low = Double.NEGATIVE_INFINITY;
    double high = Double.POSITIVE_INFINITY;
    for (int i = 0; i < bins; i++) {
      double limit = (observed[i] - 1) / constraint[i];
      low = constraint[i] > 0 ? Math.max(low, limit) : low;
      high = constraint[i] < 0 ? Math.min(high, limit) : high;
    }
    double theta = 0;
    for (int step = 0; step < MAX_ROOT_STEPS; step++) {
      double value = 0;
      double slope = 0;
      for (int i = 0; i < bins; i++) {
        double term = constraint[i] / (1 + theta * constraint[i]);
        value += observed[i] * term;
        slope += observed[i] * term * term;
      }
      double next = theta + value / slope;
      if (Math.abs(next - theta) <= 1e-15 * (1 + Math.abs(theta))) {
        break;
      }
      low = value > 0 ? theta : low;
      high = value < 0 ? theta : high;
      theta = next > low && next < high ? next : (low + high) / 2;
    }
    return theta;
  }

  private double logLikelihood(double[] shares) {
    double sum = 0;
    for (int i = 0; i < bins; i++) {
      sum += observed[i] * Math.log(shares[i]);
    }
    return total * sum;
  }

  private static boolean changesSign(double[] values) {
    boolean above = false;
    boolean below = false;
    for (double value : values) {
      above |= value > 0;
      below |= value < 0;
    }
    return above && below;
  }

  /** Scales values to sum to 1, and returns their former sum. */
  private static double normalize(double[] values) {
    double sum = 0;
    for (double value : values) {
      sum += value;
    }
    for (int i = 0; i < values.length; i++) {
      values[i] /= sum;
    }
    return sum;
  }
}
