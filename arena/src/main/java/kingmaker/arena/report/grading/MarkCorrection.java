package kingmaker.arena.report.grading;

import java.math.BigDecimal;

/**
 * What changes a mark after its games.
 *
 * @param penaltyPercent the share of the earned points that is taken off for lateness
 * @param adjustment points that are then added, or taken off if negative
 */
public record MarkCorrection(BigDecimal penaltyPercent, BigDecimal adjustment) {
  public static final MarkCorrection NONE = new MarkCorrection(BigDecimal.ZERO, BigDecimal.ZERO);

  /** Returns the corrected points, which are never below zero. */
  BigDecimal apply(BigDecimal earned) {
    if (penaltyPercent.signum() == 0 && adjustment.signum() == 0) {
      return earned;
    }
    BigDecimal points =
        earned
            .subtract(earned.multiply(penaltyPercent).movePointLeft(2))
            .add(adjustment)
            .max(BigDecimal.ZERO)
            .stripTrailingZeros();
    return points.setScale(Math.max(0, points.scale()));
  }
}
