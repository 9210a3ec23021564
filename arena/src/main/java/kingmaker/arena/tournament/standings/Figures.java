package kingmaker.arena.tournament.standings;

import java.math.BigDecimal;
import java.math.RoundingMode;

/** Rounds numbers for printing, the same in every locale. */
public final class Figures {
  private Figures() {}

  /** Returns a number with exactly that many decimals. */
  public static BigDecimal fixed(double value, int decimals) {
    return BigDecimal.valueOf(value).setScale(decimals, RoundingMode.HALF_UP);
  }

  /** Returns a number with at most that many decimals. */
  public static BigDecimal brief(double value, int decimals) {
    BigDecimal stripped = fixed(value, decimals).stripTrailingZeros();
    return stripped.setScale(Math.max(0, stripped.scale()), RoundingMode.UNNECESSARY);
  }

  /** Returns a likelihood as a percentage, which is never rounded to 0% or 100%. */
  public static String likelihood(double share) {
    return share > 0.999 ? ">99.9%" : share < 0.001 ? "<0.1%" : fixed(100 * share, 1) + "%";
  }
}
