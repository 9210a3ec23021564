package kingmaker.arena.rating;

import java.util.Arrays;

/**
 * The Bradley-Terry strengths that make a cross table most likely, found by Newton's method. The
 * prior is a few imagined games between bots that met, half of them won and half lost.
 */
final class BradleyTerryFit {
  /**
   * The number of imagined games for each bot, divided among its opponents in proportion to its
   * real games.
   */
  static final double PRIOR_GAMES = 0.2;

  private static final double TOLERANCE = 1e-8;
  private static final int MAX_STEPS = 500;

  private final int[] groups;
  private final int[] groupSizes;
  private final Pairing[] pairings;
  private final double[] strengths;

  /** Two bots that met. The games and the score of {@code a} include the imagined games. */
  record Pairing(int a, int b, double games, double score, double imagined) {}

  BradleyTerryFit(CrossTable table, int[] groups) {
    this.groups = groups;
    groupSizes = new int[groups.length];
    for (int group : groups) {
      groupSizes[group]++;
    }
    pairings = pairings(table);
    strengths = new double[groups.length];
    for (int i = 0; i < MAX_STEPS; i++) {
      if (improve() < TOLERANCE) {
        break;
      }
    }
  }

  /** Returns the strengths by bot. The mean of each group is 0. */
  double[] strengths() {
    return strengths;
  }

  Pairing[] pairings() {
    return pairings;
  }

  boolean sameGroup(int a, int b) {
    return groups[a] == groups[b];
  }

  int groupSize(int bot) {
    return groupSizes[groups[bot]];
  }

  double expectedScore(int a, int b) {
    return Elo.expectedScore(strengths[a] - strengths[b]);
  }

  private static Pairing[] pairings(CrossTable table) {
    double[] played = new double[table.bots()];
    int met = 0;
    for (int a = 0; a < played.length; a++) {
      for (int b = 0; b < a; b++) {
        double games = table.games(a, b);
        played[a] += games;
        played[b] += games;
        met += games > 0 ? 1 : 0;
      }
    }
    Pairing[] all = new Pairing[met];
    int next = 0;
    for (int a = 0; a < played.length; a++) {
      for (int b = 0; b < a; b++) {
        double games = table.games(a, b);
        if (games > 0) {
          double imagined = PRIOR_GAMES * (games / played[a] + games / played[b]);
          all[next++] =
              new Pairing(a, b, games + imagined, table.score(a, b) + imagined / 2, imagined);
        }
      }
    }
    return all;
  }

  /** Takes one step, and returns the most that it changed the gap between two bots that met. */
  private double improve() {
    double[] gradient = new double[strengths.length];
    double[] curvature = new double[pairings.length];
    for (int i = 0; i < pairings.length; i++) {
      Pairing pair = pairings[i];
      double expected = expectedScore(pair.a(), pair.b());
      double excess = pair.score() - pair.games() * expected;
      gradient[pair.a()] += excess;
      gradient[pair.b()] -= excess;
      curvature[i] = pair.games() * expected * (1 - expected);
    }
    double[] step = centred(solve(curvature, centred(gradient)));
    double largest = 0;
    for (Pairing pair : pairings) {
      largest = Math.max(largest, Math.abs(step[pair.a()] - step[pair.b()]));
    }
    // Curvature grows by at most e^x over a move of x, so this fraction of a step always raises the
    // likelihood.
    double share = largest == 0 ? 0 : Math.log1p(largest) / largest;
    for (int bot = 0; bot < step.length; bot++) {
      strengths[bot] += share * step[bot];
    }
    return largest;
  }

  /**
   * Finds Newton's step by conjugate gradients, scaled by each bot's own curvature. It need not be
   * exact, since the next step makes up for it.
   */
  private double[] solve(double[] curvature, double[] residual) {
    int bots = residual.length;
    double[] diagonal = new double[bots];
    Arrays.fill(diagonal, Double.MIN_NORMAL);
    for (int i = 0; i < pairings.length; i++) {
      diagonal[pairings[i].a()] += curvature[i];
      diagonal[pairings[i].b()] += curvature[i];
    }
    double[] step = new double[bots];
    double[] direction = new double[bots];
    double goal = 0;
    double previous = 1;
    for (int round = 0; round < 2 * bots; round++) {
      double error = 0;
      for (int bot = 0; bot < bots; bot++) {
        error += residual[bot] * residual[bot] / diagonal[bot];
      }
      goal = round == 0 ? Math.max(error * 1e-6, 1e-22) : goal;
      if (error <= goal) {
        break;
      }
      for (int bot = 0; bot < bots; bot++) {
        direction[bot] = residual[bot] / diagonal[bot] + error / previous * direction[bot];
      }
      double[] effect = new double[bots];
      double stiffness = 0;
      for (int i = 0; i < pairings.length; i++) {
        double gap = direction[pairings[i].a()] - direction[pairings[i].b()];
        effect[pairings[i].a()] += curvature[i] * gap;
        effect[pairings[i].b()] -= curvature[i] * gap;
        stiffness += curvature[i] * gap * gap;
      }
      if (stiffness == 0) {
        break;
      }
      for (int bot = 0; bot < bots; bot++) {
        step[bot] += error / stiffness * direction[bot];
        residual[bot] -= error / stiffness * effect[bot];
      }
      previous = error;
    }
    return step;
  }

  private double[] centred(double[] values) {
    double[] sums = new double[values.length];
    for (int bot = 0; bot < values.length; bot++) {
      sums[groups[bot]] += values[bot];
    }
    double[] centred = new double[values.length];
    for (int bot = 0; bot < values.length; bot++) {
      centred[bot] = values[bot] - sums[groups[bot]] / groupSize(bot);
    }
    return centred;
  }
}
