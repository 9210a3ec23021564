package kingmaker.arena.match.analysis;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Optional;

/**
 * How near one bot came to perfect play.
 *
 * @param moves all the moves that it chose
 * @param best those of them that were best
 * @param critical those in positions where some move would have made its result worse
 * @param unfinishedWins games drawn by repetition or the move limit while it was playing on in a
 *     won position
 * @param clearest the blunders that need the shallowest search to avoid, at most one from each game
 * @param unfinished those of its unfinished wins that were closest to the end
 */
public record Accuracy(
    String name,
    long games,
    long moves,
    long best,
    long critical,
    long winsToDraws,
    long winsToLosses,
    long drawsToLosses,
    WinDepths wins,
    long unfinishedWins,
    List<Mistake> clearest,
    List<Mistake> unfinished) {

  public long blunders() {
    return winsToDraws + winsToLosses + drawsToLosses;
  }

  /** Returns in how many critical positions it kept the result. */
  public long sound() {
    return critical - blunders();
  }

  /**
   * Returns the share of sound moves in critical positions. Only a bot with no blunder gets 100.
   */
  public Optional<BigDecimal> percent() {
    return critical == 0
        ? Optional.empty()
        : Optional.of(
            BigDecimal.valueOf(100 * sound())
                .divide(BigDecimal.valueOf(critical), 1, RoundingMode.DOWN));
  }

  /** Returns {@link #percent} with a percent sign, or a dash. */
  public String label() {
    return percent().map(percent -> percent + "%").orElse("–");
  }
}
