package kingmaker.arena.report.site;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.StringJoiner;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings.Row;
import kingmaker.arena.tournament.standings.Figures;
import kingmaker.arena.util.text.Printable;

/** Formats numbers and names for the pages. */
public final class Labels {
  private static final String NONE = "–";

  private Labels() {}

  public static String name(Row bot) {
    return Printable.line(bot.name());
  }

  /**
   * Returns the file of a bot's page. It is named by number, so that a bot's name is never used as
   * a path.
   */
  public static String page(Row bot) {
    return "bots/" + (bot.bot() + 1) + ".html";
  }

  /** Returns the address of the list of games, with filters given as keys and values in turn. */
  public static String games(String... filters) {
    StringJoiner address = new StringJoiner("&", "games.html#", "");
    for (int i = 0; i < filters.length; i += 2) {
      address.add(filters[i] + "=" + URLEncoder.encode(filters[i + 1], StandardCharsets.UTF_8));
    }
    return address.toString();
  }

  public static String elo(Row bot) {
    return bot.games() == 0 ? NONE : Long.toString(Math.round(bot.elo()));
  }

  public static String interval(Row bot) {
    return bot.games() == 0 ? NONE : interval(bot.eloLow(), bot.eloHigh());
  }

  public static String interval(double low, double high) {
    return (long) Math.floor(low) + " to " + (long) Math.ceil(high);
  }

  public static String heading(RatingOptions.Column column) {
    String words = column.name().replace('_', ' ');
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }

  public static String value(RatingOptions.Column column, Row bot) {
    Object value = column.values().get(bot.name());
    if (value instanceof Number number) {
      return number(number.doubleValue());
    }
    return value == null ? "" : Printable.line(value.toString());
  }

  /** Returns a number with at most two decimals, fit for an SVG attribute too. */
  public static String number(double value) {
    return Figures.brief(value, 2).toPlainString();
  }

  public static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }

  /** Returns a share as a percentage with one decimal. */
  public static String percent(double part, double whole) {
    return whole == 0 ? NONE : Figures.fixed(100 * part / whole, 1) + "%";
  }

  public static String time(double micros) {
    if (micros >= 1e6) {
      return number(micros / 1e6) + " s";
    }
    return Figures.brief(micros / 1000, micros < 10_000 ? 2 : 1).toPlainString() + " ms";
  }
}
