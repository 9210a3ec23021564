package kingmaker.sdk.game;

/**
 * An option of a game whose value is a whole number, such as the board's size.
 *
 * @param defaultValue the value where none is chosen
 * @param min the lowest value allowed
 * @param max the highest value allowed
 */
public record NumberOption(int defaultValue, int min, int max) {
  /**
   * Checks the range.
   *
   * @throws RulesException if the default is outside it
   */
  public NumberOption {
    if (defaultValue < min || defaultValue > max) {
      throw new RulesException(
          "an option's default, %s, must be from %s to %s".formatted(defaultValue, min, max));
    }
  }
}
