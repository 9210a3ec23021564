package kingmaker.arena.rating;

/** The covariance of the bots' residuals (score minus expected score), summed over blocks. */
final class ScoreCovariance {
  private static final double MAX_LEVERAGE = 0.5;

  private final Results results;
  private final BradleyTerryFit fit;
  private final double[][] model;
  private final double[][] matrix;
  private final double[] games;
  private final double[] squaredGames;
  private final Results.PairVisitor addPair = this::addPair;

  // The block being summed.
  private final int[] members;
  private final int[] played;
  private final double[] excess;
  private int memberCount;
  private double leverage;

  ScoreCovariance(Results results, DistinctBlocks blocks, BradleyTerryFit fit, double[][] model) {
    this.results = results;
    this.fit = fit;
    this.model = model;
    int bots = results.botCount();
    matrix = new double[bots][bots];
    games = new double[bots];
    squaredGames = new double[bots];
    members = new int[bots];
    played = new int[bots];
    excess = new double[bots];
    blocks.forEach(this::addGame, this::endBlock);
    // The prior's imagined games have the variance of coin tosses, so that a bot that won every
    // game still has an uncertain rating.
    for (BradleyTerryFit.Pairing pair : fit.pairings()) {
      addGap(matrix, pair, pair.imagined() / 4);
    }
  }

  double[][] matrix() {
    return matrix;
  }

  /** Returns a bot's number of blocks, or fewer where a few big ones hold most of its games. */
  double blocks(int bot) {
    return games[bot] / gamesPerBlock(bot);
  }

  double gamesPerBlock(int bot) {
    return squaredGames[bot] / games[bot];
  }

  /** Adds to a matrix a term that depends only on the gap between two bots. */
  static void addGap(double[][] matrix, BradleyTerryFit.Pairing pair, double amount) {
    matrix[pair.a()][pair.a()] += amount;
    matrix[pair.b()][pair.b()] += amount;
    matrix[pair.a()][pair.b()] -= amount;
    matrix[pair.b()][pair.a()] -= amount;
  }

  private void addGame(int game) {
    for (int seat = 0; seat < results.seats(game); seat++) {
      int bot = results.botAt(game, seat);
      if (played[bot]++ == 0) {
        members[memberCount++] = bot;
      }
    }
    results.forEachPair(game, addPair);
  }

  private void addPair(int a, int b, double score, double weight) {
    double expected = fit.expectedScore(a, b);
    excess[a] += weight * (score - expected);
    excess[b] -= weight * (score - expected);
    leverage += weight * expected * (1 - expected) * (model[a][a] + model[b][b] - 2 * model[a][b]);
  }

  private void endBlock() {
    // A block pulls the fit toward itself, so its residuals understate the variance by this share.
    double hidden = Math.min(MAX_LEVERAGE, leverage / Math.max(1, memberCount - 1));
    for (int i = 0; i < memberCount; i++) {
      double[] row = matrix[members[i]];
      double scaled = excess[members[i]] / (1 - hidden);
      for (int j = 0; j < memberCount; j++) {
        row[members[j]] += scaled * excess[members[j]];
      }
    }
    for (int i = 0; i < memberCount; i++) {
      int bot = members[i];
      games[bot] += played[bot];
      squaredGames[bot] += (double) played[bot] * played[bot];
      played[bot] = 0;
      excess[bot] = 0;
    }
    memberCount = 0;
    leverage = 0;
  }
}
