package kingmaker.arena.rating;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.special.Erf;
import org.jspecify.annotations.Nullable;

/**
 * How often one bot had each outcome against another. A figure is null where it is undefined.
 *
 * @param counts from the worst outcome to the best: three for games, five for pairs of games, and
 *     {@link #outcomes} for blocks of more seats
 */
public record MatchCounts(List<Long> counts) {
  private static final long MAX_COUNT = 1_000_000_000L;
  private static final double Z_95 = 1.959964;

  public MatchCounts {
    counts = List.copyOf(counts);
    if (counts.size() != 3 && counts.size() != outcomes(seatsOf(counts.size()))) {
      throw new IllegalArgumentException(
          "there must be three counts, or one for each outcome of a block");
    }
    for (long count : counts) {
      if (count < 0 || count > MAX_COUNT) {
        throw new IllegalArgumentException("a count must be from 0 to " + MAX_COUNT);
      }
    }
  }

  public static MatchCounts ofGames(long wins, long draws, long losses) {
    return new MatchCounts(List.of(losses, draws, wins));
  }

  /** Returns counts of the pairs in which the bot took 0, ½, 1, 1½ and 2 points. */
  public static MatchCounts ofPairs(long... counts) {
    if (counts.length != 5) {
      throw new IllegalArgumentException("pairs have five counts");
    }
    return new MatchCounts(Arrays.stream(counts).boxed().toList());
  }

  /** Returns counts of the blocks in which the bot took 0, 1, 2 and so on half points. */
  public static MatchCounts ofBlocks(long[] counts) {
    return new MatchCounts(Arrays.stream(counts).boxed().toList());
  }

  /**
   * Returns how many outcomes a block has. In each of its games, the bot takes 0, 1 or 2 half
   * points from each other seat.
   */
  public static int outcomes(int seats) {
    return 2 * seats * (seats - 1) + 1;
  }

  /** Returns 1 for single games, and otherwise the number of seats. */
  public int gamesPerOutcome() {
    return counts.size() == 3 ? 1 : seatsOf(counts.size());
  }

  private static int seatsOf(int outcomes) {
    return Math.max(2, (int) Math.round((1 + Math.sqrt(2.0 * outcomes - 1)) / 2));
  }

  /** Returns the number of blocks, or of single games. */
  public long total() {
    long total = 0;
    for (long count : counts) {
      total += count;
    }
    return total;
  }

  public long games() {
    return total() * gamesPerOutcome();
  }

  /** Returns the share of the points that the bot took, or ½ before any game. */
  public double score() {
    double sum = 0;
    for (int i = 0; i < counts.size(); i++) {
      sum += counts.get(i) * gamePoints(i);
    }
    return total() == 0 ? 0.5 : sum / total();
  }

  /** Returns the bot's lead, or null if there is no game or one bot won them all. */
  public @Nullable Double elo() {
    return total() == 0 || score() == 0 || score() == 1 ? null : Elo.ofScore(score());
  }

  /** Returns half the width of the lead's 95% interval, or null if that is zero or infinite. */
  public @Nullable Double eloError() {
    double low = score() - Z_95 * standardError();
    double high = score() + Z_95 * standardError();
    return low <= 0 || high >= 1 || low == high ? null : (Elo.ofScore(high) - Elo.ofScore(low)) / 2;
  }

  /** Returns the likelihood that the bot is the stronger, or null while all outcomes are alike. */
  public @Nullable Double los() {
    double error = standardError();
    return error == 0 ? null : (1 + Erf.erf((score() - 0.5) / error / Math.sqrt(2))) / 2;
  }

  /** Returns the share of the points in an outcome. */
  double gamePoints(int outcome) {
    return outcome / (counts.size() - 1.0);
  }

  private double standardError() {
    double mean = score();
    double squares = 0;
    for (int i = 0; i < counts.size(); i++) {
      squares += counts.get(i) * (gamePoints(i) - mean) * (gamePoints(i) - mean);
    }
    return squares == 0 ? 0 : Math.sqrt(squares) / total();
  }
}
