package kingmaker.arena.rating;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.special.Erf;
import org.jspecify.annotations.Nullable;

/**
 * How often one bot had each outcome against another. A figure is null where it is undefined.
 *
 * @param counts from the worst outcome to the best: three for games, five for pairs of games
 */
public record MatchCounts(List<Long> counts) {
  private static final long MAX_COUNT = 1_000_000_000L;
  private static final double Z_95 = 1.959964;

  public MatchCounts {
    counts = List.copyOf(counts);
    if (counts.size() != 3 && counts.size() != 5) {
      throw new IllegalArgumentException("there must be three counts or five");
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

  /** Returns 2 for pairs, and 1 for single games. */
  public int gamesPerOutcome() {
    return counts.size() / 2;
  }

  /** Returns the number of pairs, or of single games. */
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
