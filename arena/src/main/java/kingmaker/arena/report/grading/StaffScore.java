package kingmaker.arena.report.grading;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

/**
 * How a student did against one staff bot, in whole blocks.
 *
 * @param halfPoints two for each game in which the student ranked better, one for the same rank
 * @param low the lower end of the 95% interval, in percent
 */
public record StaffScore(int games, int halfPoints, double low, double high) {
  private static final double Z = 1.959963984540054;
  private static final BigDecimal FIFTY = BigDecimal.valueOf(50);

  /**
   * Takes each block's half-points. The interval is Wilson's, for as many independent games as the
   * blocks' spread shows them to be worth: at least one a block, and at most all of them.
   *
   * @param distinctBlocks the number of blocks, not counting move-for-move repeats
   */
  static StaffScore of(List<Integer> blocks, int gamesPerBlock, int distinctBlocks) {
    int count = blocks.size();
    if (count == 0) {
      return new StaffScore(0, 0, 0, 100);
    }
    int halfPoints = blocks.stream().mapToInt(Integer::intValue).sum();
    double mean = halfPoints / (2.0 * gamesPerBlock * count);
    double most = mean * (1 - mean);
    double squares =
        blocks.stream().mapToDouble(b -> Math.pow(b / (2.0 * gamesPerBlock) - mean, 2)).sum();
    // A few blocks can agree by chance, so add two pseudo-blocks of maximum variance.
    double variance = (squares + 2 * most) / (count + 1);
    double gamePoints = most == 0 ? 1 : Math.max(1, Math.min(gamesPerBlock, most / variance));
    double n = distinctBlocks * gamePoints;
    double centre = (mean + Z * Z / (2 * n)) / (1 + Z * Z / n);
    double reach = Z * Math.sqrt(most / n + Z * Z / (4 * n * n)) / (1 + Z * Z / n);
    return new StaffScore(
        count * gamesPerBlock,
        halfPoints,
        mean == 0 ? 0 : 100 * (centre - reach),
        mean == 1 ? 100 : 100 * (centre + reach));
  }

  /** Compares without rounding. A student with no games reaches no threshold. */
  public boolean reaches(BigDecimal percent) {
    return games > 0
        && FIFTY
                .multiply(BigDecimal.valueOf(halfPoints))
                .compareTo(percent.multiply(BigDecimal.valueOf(games)))
            >= 0;
  }

  boolean surelyReaches(BigDecimal percent) {
    return games > 0 && low >= percent.doubleValue();
  }

  boolean mayReach(BigDecimal percent) {
    return high >= percent.doubleValue();
  }

  /** Rounds down, so that a score just short of a threshold never looks like enough. */
  public BigDecimal percent() {
    return FIFTY
        .multiply(BigDecimal.valueOf(halfPoints))
        .divide(BigDecimal.valueOf(Math.max(1, games)), 1, RoundingMode.FLOOR);
  }

  public BigDecimal percentLow() {
    return BigDecimal.valueOf(low).setScale(1, RoundingMode.FLOOR);
  }

  public BigDecimal percentHigh() {
    return BigDecimal.valueOf(high).setScale(1, RoundingMode.CEILING);
  }
}
