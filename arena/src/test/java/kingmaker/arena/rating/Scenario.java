package kingmaker.arena.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Simulated tournaments between bots whose true ratings are known. Draws and openings change how
 * results scatter, but every pair's mean score stays what the ratings say.
 *
 * @param spread the Elo from the weakest bot to the strongest; the others lie evenly between
 * @param draws the share of drawn games between equals. With more than two seats all but a winner
 *     then share second place, which by ranks keeps only equal ratings true
 */
record Scenario(
    String name,
    Schedule schedule,
    int bots,
    int seats,
    int spread,
    double draws,
    Openings openings,
    RateBy rateBy) {
  Scenario(
      String name,
      Schedule schedule,
      int bots,
      int seats,
      int spread,
      double draws,
      Openings openings) {
    this(name, schedule, bots, seats, spread, draws, openings, RateBy.RANKS);
  }

  enum Schedule {
    ROUND_ROBIN,
    /** One bot of middling strength plays all others, and is the anchor. */
    GAUNTLET
  }

  enum Openings {
    FAIR,
    /** Each opening favours a seat, up to a sure win. */
    FAVOUR_A_SEAT,
    /** Each opening suits some bots, from whichever seat. */
    FAVOUR_A_BOT
  }

  /** Returns the share of 95% intervals that hold the truth. The same call gives the same share. */
  double coverage(int blocksPerBot, int intervals) {
    Random random = new Random(31L * name.hashCode() + blocksPerBot);
    boolean anchored = schedule == Schedule.GAUNTLET;
    RatingOptions defaults = RatingOptions.defaults().withRateBy(rateBy);
    RatingOptions options = anchored ? defaults.withAnchor("0", 0) : defaults;
    int covered = 0;
    int seen = 0;
    while (seen < intervals) {
      double[] strengths = trueRatings(random);
      double[] truth = rateBy == RateBy.WINS ? limitByWins(strengths) : strengths;
      Standings standings = Standings.of(play(strengths, blocksPerBot, random), options);
      for (Standings.Row row : standings.rows()) {
        if (row.games() > 0 && !(anchored && row.bot() == 0)) {
          List<String> group = standings.groups().get(row.group() - 1);
          double mean =
              group.stream().mapToDouble(bot -> truth[Integer.parseInt(bot)]).sum() / group.size();
          double elo = truth[row.bot()] - (anchored ? truth[0] : mean - Elo.MEAN);
          covered += row.eloLow() <= elo && elo <= row.eloHigh() ? 1 : 0;
          seen++;
        }
      }
    }
    return (double) covered / seen;
  }

  /**
   * Returns the highest coverage to accept with many blocks. By wins, a pair's score also depends
   * on who else plays, which in a wide field is taken for chance and widens the intervals.
   */
  double mostCoverage() {
    return rateBy == RateBy.WINS && spread >= 1000 ? 0.99 : 0.97;
  }

  /** Moves each rating a little, since with few games coverage jumps about with the truth. */
  private double[] trueRatings(Random random) {
    double[] truth = new double[bots];
    double jitter = Math.min(40, spread);
    Arrays.setAll(
        truth, i -> spread * ((i + bots / 2) % bots) / (bots - 1.0) + jitter * random.nextDouble());
    return truth;
  }

  /**
   * Returns the ratings that endless games would give by wins. Level losers pull ratings together,
   * so these are not the strengths. They solve the fit's equations for the expected scores.
   */
  private double[] limitByWins(double[] strengths) {
    double[] power = Arrays.stream(strengths).map(elo -> Math.pow(10, elo / 400)).toArray();
    List<int[]> groups = new ArrayList<>();
    addGroups(new int[seats], 0, groups);
    double[] scored = new double[bots];
    double[][] met = new double[bots][bots];
    for (int[] group : groups) {
      double total = Arrays.stream(group).mapToDouble(bot -> power[bot]).sum();
      for (int a : group) {
        for (int b : group) {
          if (a != b) {
            scored[a] += 0.5 + (1 - draws) * (power[a] - power[b]) / total / 2;
            met[a][b]++;
          }
        }
      }
    }
    double[] fit = new double[bots];
    Arrays.fill(fit, 1);
    for (int step = 0; step < 100; step++) {
      for (int a = 0; a < bots; a++) {
        double weight = 0;
        for (int b = 0; b < bots; b++) {
          weight += met[a][b] / (fit[a] + fit[b]);
        }
        fit[a] = scored[a] / weight;
      }
    }
    return Arrays.stream(fit).map(value -> 400 * Math.log10(value)).toArray();
  }

  private Results play(double[] truth, int blocksPerBot, Random random) {
    Results results = new Results(IntStream.range(0, bots).mapToObj(Integer::toString).toList());
    List<int[]> groups = new ArrayList<>();
    addGroups(new int[seats], 0, groups);
    Collections.shuffle(groups, random);
    int blocks =
        schedule == Schedule.GAUNTLET
            ? blocksPerBot * (bots - 1)
            : (blocksPerBot * bots + seats - 1) / seats;
    for (int block = 0; block < blocks; block++) {
      int[] group = groups.get(block % groups.size());
      if (seats == 2) {
        playPair(results, block, group, truth, random);
      } else {
        playRotations(results, block, group, truth, random);
      }
    }
    return results;
  }

  private void addGroups(int[] group, int filled, List<int[]> groups) {
    if (filled == seats) {
      groups.add(group.clone());
      return;
    }
    int end = filled == 0 && schedule == Schedule.GAUNTLET ? 1 : bots;
    for (int bot = filled == 0 ? 0 : group[filled - 1] + 1; bot < end; bot++) {
      group[filled] = bot;
      addGroups(group, filled + 1, groups);
    }
  }

  private void playPair(Results results, int block, int[] pair, double[] truth, Random random) {
    double mean = Elo.expectedScore((truth[pair[0]] - truth[pair[1]]) / Elo.PER_STRENGTH);
    double tilt =
        openings == Openings.FAIR ? 0 : Math.min(mean, 1 - mean) * random.nextDouble(0.7, 1);
    tilt *= random.nextBoolean() ? 1 : -1;
    for (int game = 0; game < 2; game++) {
      double score = mean + (game == 1 && openings == Openings.FAVOUR_A_SEAT ? -tilt : tilt);
      double halfDraws = draws * Math.min(score, 1 - score);
      double luck = random.nextDouble();
      int[] ranks = {luck < score + halfDraws ? 1 : 2, luck < score - halfDraws ? 2 : 1};
      results.add(block, rotated(pair, game), rotated(ranks, game), 0, 0);
    }
  }

  /** Ranks by strength plus Gumbel noise, under which each pair follows the Elo curve exactly. */
  private void playRotations(
      Results results, int block, int[] group, double[] truth, Random random) {
    double[] openingLuck = random.doubles(seats).toArray();
    for (int game = 0; game < seats; game++) {
      int[] seated = rotated(group, game);
      int[] ranks = new int[seats];
      for (int seat = 0; seat < seats; seat++) {
        boolean byOpening = openings != Openings.FAIR && random.nextDouble() < 0.8;
        int holder = openings == Openings.FAVOUR_A_SEAT ? seat : (seat + game) % seats;
        double luck = byOpening ? openingLuck[holder] : random.nextDouble();
        ranks[seat] =
            (int) (1e6 * (Math.log(-Math.log(luck)) - truth[seated[seat]] / Elo.PER_STRENGTH));
      }
      if (draws > 0) {
        int best = Arrays.stream(ranks).min().orElseThrow();
        boolean drawn = random.nextDouble() < draws;
        Arrays.setAll(ranks, seat -> drawn || ranks[seat] == best ? 1 : 2);
      }
      results.add(block, seated, ranks, 0, 0);
    }
  }

  private static int[] rotated(int[] values, int by) {
    int[] rotated = new int[values.length];
    Arrays.setAll(rotated, i -> values[(i + by) % values.length]);
    return rotated;
  }
}
