package kingmaker.arena.bot.build;

import java.math.BigDecimal;
import java.util.Optional;
import kingmaker.arena.util.input.BadInputException;

/**
 * One number that a bot declares under {@code [params]}. A whole parameter's numbers have no
 * decimal point, and those of any other parameter always have one.
 *
 * @param range the values that it may take. Without one it can be overridden, but not tuned
 * @param step how far tuning moves it to each side to compare, if the author has chosen that
 */
public record Param(
    String name, BigDecimal value, Optional<Range> range, Optional<BigDecimal> step) {
  /** Numbers up to this size are exact in every language's JSON reader. */
  static final double LIMIT = 1e15;

  /** Both ends are included. */
  public record Range(BigDecimal min, BigDecimal max) {
    public double width() {
      return max.subtract(min).doubleValue();
    }
  }

  public boolean isWhole() {
    return value.scale() == 0;
  }

  /**
   * Returns this parameter with another value.
   *
   * @throws BadInputException if it cannot take that value
   */
  public Param with(double other) {
    if (!(Math.abs(other) <= LIMIT)) {
      throw new BadInputException(name + " must be from -1e15 to 1e15");
    }
    BigDecimal number = number(other, isWhole() && other == Math.rint(other));
    if (isWhole() && number.scale() > 0) {
      throw new BadInputException(
          "%s is a whole number, so it cannot be %s. To allow fractions, write its value in bot.toml with a decimal point"
              .formatted(name, number.toPlainString()));
    }
    if (range.isPresent()
        && (number.compareTo(range.get().min()) < 0 || number.compareTo(range.get().max()) > 0)) {
      throw new BadInputException(
          "%s = %s is out of range: give a value from %s to %s, or change min and max in bot.toml"
              .formatted(
                  name,
                  number.toPlainString(),
                  range.get().min().toPlainString(),
                  range.get().max().toPlainString()));
    }
    return new Param(name, number, range, step);
  }

  /** Returns the line that declares this parameter in {@code bot.toml}. */
  public String toToml() {
    if (range.isEmpty()) {
      return name + " = " + value.toPlainString();
    }
    return "%s = { value = %s, min = %s, max = %s%s }"
        .formatted(
            name,
            value.toPlainString(),
            range.get().min().toPlainString(),
            range.get().max().toPlainString(),
            step.map(size -> ", step = " + size.toPlainString()).orElse(""));
  }

  /** Returns the one spelling of a number, so that 0.5 and 0.50 give the same fingerprint. */
  static BigDecimal number(double value, boolean whole) {
    BigDecimal shortest = BigDecimal.valueOf(value).stripTrailingZeros();
    return shortest.setScale(Math.max(whole ? 0 : 1, shortest.scale()));
  }

  /** Returns whether there is more than one value to choose from. */
  public boolean isTunable() {
    return range.filter(ends -> ends.width() > 0).isPresent();
  }
}
