package kingmaker.arena.rating;

import org.jspecify.annotations.Nullable;

/**
 * Ratings with their intervals. The ratings come from all games, and the uncertainty from a fit
 * without copied blocks. Where the two disagree, an interval covers both.
 */
final class Ratings {
  /** Half the interval of a bot that nothing is known about. */
  private static final double UNKNOWN_MARGIN = 1000;

  /** The smallest half-width of an interval, so that its printed ends differ. */
  private static final double MIN_MARGIN = 0.1;

  record Estimate(double elo, double low, double high) {}

  private final BradleyTerryFit evidence;
  private final Uncertainty uncertainty;
  private final double[] shown;
  private final int anchor;
  private final double anchorElo;

  Ratings(
      Results results,
      DistinctBlocks blocks,
      CrossTable table,
      int[] groups,
      RatingOptions options) {
    evidence =
        new BradleyTerryFit(blocks.copies() == 0 ? table : withoutCopies(results, blocks), groups);
    uncertainty = new Uncertainty(results, blocks, evidence, options.rateBy());
    Double kFactor = options.kFactor();
    if (kFactor != null) {
      shown = Elo.stepByStep(results, kFactor);
    } else {
      shown = (blocks.copies() == 0 ? evidence : new BradleyTerryFit(table, groups)).strengths();
    }
    RatingOptions.Anchor pinned = options.anchor();
    anchor = pinned == null ? -1 : results.names().indexOf(pinned.name());
    anchorElo = pinned == null ? Elo.MEAN : pinned.elo();
  }

  /** Returns a bot's rating. The anchor's own interval is relative to its group's mean. */
  Estimate of(int bot) {
    boolean anchored = anchor >= 0 && evidence.sameGroup(bot, anchor);
    double base = anchored ? anchorElo : Elo.MEAN;
    if (evidence.groupSize(bot) == 1) {
      return new Estimate(base, base - UNKNOWN_MARGIN, base + UNKNOWN_MARGIN);
    }
    double[] fitted = evidence.strengths();
    double elo = base + Elo.PER_STRENGTH * (shown[bot] - (anchored ? shown[anchor] : 0));
    double other = base + Elo.PER_STRENGTH * (fitted[bot] - (anchored ? fitted[anchor] : 0));
    Uncertainty.Spread spread =
        anchored && bot != anchor ? uncertainty.ofGap(bot, anchor) : uncertainty.ofBot(bot);
    double margin = Math.max(MIN_MARGIN, Elo.PER_STRENGTH * spread.margin());
    return new Estimate(elo, Math.min(elo, other) - margin, Math.max(elo, other) + margin);
  }

  /** Returns the likelihood that {@code a} is the stronger, or null if no games link the two. */
  @Nullable Double likelihoodStronger(int a, int b) {
    if (!evidence.sameGroup(a, b)) {
      return null;
    }
    double[] fitted = evidence.strengths();
    return uncertainty.ofGap(a, b).likelihoodAboveZero(fitted[a] - fitted[b]);
  }

  private static CrossTable withoutCopies(Results results, DistinctBlocks blocks) {
    CrossTable table = new CrossTable(results.botCount());
    Results.PairVisitor add = table::add;
    blocks.forEach(game -> results.forEachPair(game, add), () -> {});
    return table;
  }
}
