package kingmaker.arena.cli;

import kingmaker.arena.util.input.BadInputException;

/** Checks the numbers that options are given. */
final class OptionBounds {
  private static final long DAY_MS = 86_400_000;

  private OptionBounds() {}

  static long within(String option, long value, long min, long max) {
    if (value < min || value > max) {
      throw new BadInputException("%s is from %s to %s, not %s".formatted(option, min, max, value));
    }
    return value;
  }

  static long millis(String option, long value) {
    return within(option, value, 1, DAY_MS);
  }
}
