package kingmaker.arena.cli;

import java.util.List;
import java.util.regex.Pattern;
import kingmaker.arena.rating.Elo;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of every command that prints standings. */
final class RatingFlags {
  private static final Pattern NUMBER = Pattern.compile("[-+]?(\\d+\\.?\\d*|\\.\\d+)");

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      description = "table (the default), json or csv.")
  private StandingsFormat format = StandingsFormat.TABLE;

  @Option(
      names = "--anchor",
      paramLabel = "NAME[=ELO]",
      description = "Pin this bot's rating, by default at 1500. Otherwise ratings average 1500.")
  private @Nullable String anchor;

  @Option(
      names = "--k-factor",
      paramLabel = "K",
      description = "Use classic Elo, updated game by game with this K, such as 32.")
  private @Nullable String kFactor;

  @Option(
      names = "--points",
      paramLabel = "W/D/L",
      description = "The points for a win, a draw and a loss, such as 3/1/0.")
  private @Nullable String points;

  @Option(
      names = "--rank-by",
      paramLabel = "FIGURE",
      description = "What decides the ranks: elo, points or score.")
  private RatingOptions.@Nullable Order rankBy;

  @Option(
      names = "--rate-by",
      paramLabel = "METHOD",
      description = "With three or more seats, count only wins, or all ranks.")
  private @Nullable RateBy rateBy;

  StandingsFormat format() {
    return format;
  }

  /** Returns the method that was chosen, or else the usual one for these rules. */
  RateBy rateBy(Rules rules) {
    return rateBy == null ? RateBy.usualFor(rules) : rateBy;
  }

  /** Returns the options overridden by these flags. The anchor must be one of the bots. */
  RatingOptions applyTo(RatingOptions base, List<String> bots) {
    RatingOptions options = rankBy == null ? base : base.withOrder(rankBy);
    options = rateBy == null ? options : options.withRateBy(rateBy);
    try {
      if (kFactor != null) {
        options = options.withKFactor(number("--k-factor", kFactor));
      }
      if (points != null) {
        options = withPoints(options, points);
      }
      return anchor == null ? options : withAnchor(options, anchor, bots);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  private static RatingOptions withPoints(RatingOptions options, String text) {
    String[] parts = text.split(text.contains("/") ? "/" : ",", -1);
    if (parts.length != 3) {
      throw new BadInputException("--points takes three numbers, as in 3/1/0, not '" + text + "'");
    }
    return options.withPoints(
        number("--points", parts[0]), number("--points", parts[1]), number("--points", parts[2]));
  }

  private static RatingOptions withAnchor(RatingOptions options, String text, List<String> bots) {
    int sign = bots.contains(text) ? -1 : text.lastIndexOf('=');
    String name = sign < 0 ? text : text.substring(0, sign);
    if (!bots.contains(name)) {
      throw new BadInputException(
          "--anchor: no bot is named '%s'. The bots are: %s"
              .formatted(name, Printable.excerpt(String.join(", ", bots), 300)));
    }
    return options.withAnchor(
        name, sign < 0 ? Elo.MEAN : number("--anchor", text.substring(sign + 1)));
  }

  private static double number(String flag, String text) {
    if (!NUMBER.matcher(text.strip()).matches()) {
      throw new BadInputException(flag + ": '" + text + "' is not a number");
    }
    return Double.parseDouble(text);
  }
}
