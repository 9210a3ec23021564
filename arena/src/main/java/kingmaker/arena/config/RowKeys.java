package kingmaker.arena.config;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.OptionalLong;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.tournament.run.Classroom.Threshold;
import kingmaker.arena.tournament.run.GradingRules.Place;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.samples.Perfect;

/** Checks one sample bot, grade threshold or place: a section of a file, or a row of the form. */
public final class RowKeys {
  private RowKeys() {}

  /** Returns the sample bot. One that plays from a table has yet to be given that table. */
  public static BotSource sample(SettingsSource bot) {
    String name = bot.string("sample").orElse("").strip().toLowerCase(Locale.ROOT);
    if (name.equals(Perfect.NAME)) {
      if (bot.has("nodes")) {
        throw bot.problem(
            "nodes",
            "perfect does not search: weaken it with %s instead"
                .formatted(bot.name("error_chance")));
      }
      return BotSource.perfect(bot.number("error_chance", 0, 1).orElse(0));
    }
    OptionalLong nodes = bot.integer("nodes", 1, Integer.MAX_VALUE);
    BotSource source;
    try {
      source = BotSource.sample(name, nodes);
    } catch (BadInputException e) {
      throw bot.problem("sample", e.getMessage() + ", " + Perfect.NAME);
    }
    refuseErrorChance(bot);
    return source;
  }

  /** Returns the threshold against a staff bot, which the caller has looked up. */
  public static Threshold threshold(SettingsSource grade, String against) {
    BigDecimal percent = required(grade, "percent", 100);
    if (percent.signum() > 0 && percent.compareTo(BigDecimal.ONE) < 0) {
      throw grade.problem(
          "percent", grade.name("percent") + " is out of 100: for seven tenths write 70, not 0.7");
    }
    return new Threshold(against, percent, required(grade, "points", 1_000_000));
  }

  /** Returns the points for a place among the first entries. */
  public static Place place(SettingsSource place) {
    long top =
        place
            .integer("top", 1, BotKeys.MAX_BOTS)
            .orElseThrow(
                () -> place.problem("top", place.name("top") + " is missing: give a number"));
    return new Place((int) top, required(place, "points", 1_000_000));
  }

  static void refuseErrorChance(SettingsSource bot) {
    if (bot.has("error_chance")) {
      throw bot.problem(
          "error_chance",
          bot.name("error_chance") + " is only for " + bot.nameWithValue("sample", Perfect.NAME));
    }
  }

  static BigDecimal required(SettingsSource grade, String key, int max) {
    double number =
        grade
            .number(key, 0, max)
            .orElseThrow(() -> grade.problem(key, grade.name(key) + " is missing: give a number"));
    return new BigDecimal(BigDecimal.valueOf(number).stripTrailingZeros().toPlainString());
  }
}
