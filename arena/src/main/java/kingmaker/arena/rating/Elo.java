package kingmaker.arena.rating;

/** The Elo scale. The fit works in strengths, whose differences are natural log-odds. */
public final class Elo {
  /** The mean rating where no bot is pinned. */
  public static final double MEAN = 1500;

  static final double PER_STRENGTH = 400 / Math.log(10);

  private Elo() {}

  /** Returns the expected score of a bot that leads by this much strength. */
  static double expectedScore(double lead) {
    return 1 / (1 + Math.exp(-lead));
  }

  /** Returns the lead in Elo that a mean score strictly between 0 and 1 stands for. */
  static double ofScore(double score) {
    return PER_STRENGTH * Math.log(score / (1 - score));
  }

  /**
   * Returns strengths by classic Elo: all start level, and each game in turn updates its players'
   * strengths.
   */
  static double[] stepByStep(Results results, double kFactor) {
    double[] strengths = new double[results.botCount()];
    double[] surprise = new double[strengths.length];
    Results.PairVisitor compare =
        (a, b, score, weight) -> {
          double excess = weight * (score - expectedScore(strengths[a] - strengths[b]));
          surprise[a] += excess;
          surprise[b] -= excess;
        };
    for (int game = 0; game < results.size(); game++) {
      results.forEachPair(game, compare);
      for (int seat = 0; seat < results.seats(game); seat++) {
        int bot = results.botAt(game, seat);
        strengths[bot] += kFactor / PER_STRENGTH * surprise[bot];
        surprise[bot] = 0;
      }
    }
    return strengths;
  }
}
