package kingmaker.arena.util.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;

/** Writes the scores of games: a whole number has no decimal point, and none has an exponent. */
public final class ScoreText {
  private static final MathContext SHOWN = new MathContext(12);

  private ScoreText() {}

  /** Returns text that reads back as the same number, in JSON too. */
  public static String exact(double score) {
    return BigDecimal.valueOf(score).stripTrailingZeros().toPlainString();
  }

  public static List<String> exact(List<Double> scores) {
    return scores.stream().map(ScoreText::exact).toList();
  }

  /** Returns text for people, without the rounding errors that adding fractions leaves. */
  public static String shown(double score) {
    return BigDecimal.valueOf(score).round(SHOWN).stripTrailingZeros().toPlainString();
  }
}
