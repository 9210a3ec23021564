package kingmaker.samples;

import java.nio.file.Path;
import java.util.List;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.TableException;
import kingmaker.sdk.perfect.Tables;

/**
 * The sample that plays from a table. Unlike the others, it cannot play every game. {@link Samples}
 * runs it as {@code perfect --table FILE [--error-chance P]}.
 */
public final class Perfect {
  /** The sample's name. */
  public static final String NAME = "perfect";

  /** Its version, which must rise with any change to the moves that it plays. */
  public static final String VERSION = "1";

  static final String USAGE = NAME + " --table FILE [--error-chance P]";

  private static final int PRACTICE_MILLIS = 100;

  private Perfect() {}

  /**
   * Reads a chance of error.
   *
   * @throws IllegalArgumentException unless the text is a decimal number from 0 to 1
   */
  public static double errorChance(String text) {
    if (!text.matches("[0-9]*\\.?[0-9]+") || Double.parseDouble(text) > 1) {
      throw new IllegalArgumentException(
          "a chance of error is a number from 0 to 1, such as 0.1, not \"" + text + "\"");
    }
    return Double.parseDouble(text);
  }

  /** Takes the arguments after the name. */
  static Bot fromArguments(List<String> args) {
    boolean errs = args.size() == 4 && args.get(2).equals("--error-chance");
    if ((args.size() != 2 && !errs) || !args.get(0).equals("--table")) {
      throw new IllegalArgumentException("usage: " + USAGE);
    }
    double chance = errs ? errorChance(args.get(3)) : 0;
    Table table;
    try {
      table = Tables.openTrusted(Path.of(args.get(1)), Games.installed());
    } catch (TableException e) {
      throw new IllegalArgumentException(e.getMessage(), e);
    }
    return new WarmedUp(
        new PerfectBot(table, chance), () -> new PerfectBot(table, chance), PRACTICE_MILLIS);
  }
}
