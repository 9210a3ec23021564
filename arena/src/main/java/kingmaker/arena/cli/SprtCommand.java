package kingmaker.arena.cli;

import java.util.Arrays;
import kingmaker.arena.rating.MatchCounts;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.tournament.standings.SprtReport;
import kingmaker.arena.util.input.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(
    name = "sprt",
    description = "Test from counted results whether a new bot is stronger than an old one.",
    sortOptions = false,
    footer = {"", "Example:  kingmaker sprt --pairs 40,21,310,30,62 --elo0 0 --elo1 5"})
final class SprtCommand extends Subcommand {
  enum Format {
    TABLE,
    TEXT,
    JSON
  }

  @Option(
      names = "--pairs",
      paramLabel = "A,B,C,D,E",
      description = "How many pairs of games gave the new bot 0, 0.5, 1, 1.5 and 2 points.")
  private @Nullable String pairs;

  @Option(
      names = "--wdl",
      paramLabel = "W,D,L",
      description = "Or its wins, draws and losses, for games that share no opening.")
  private @Nullable String wdl;

  @Option(names = "--elo0", required = true, paramLabel = "X", description = "Its lead under H0.")
  private double elo0;

  @Option(names = "--elo1", required = true, paramLabel = "Y", description = "Its lead under H1.")
  private double elo1;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "The Elo of X and Y: normalized (the default) or logistic.")
  private Sprt.Model model = Sprt.Model.NORMALIZED;

  @Option(
      names = "--alpha",
      paramLabel = "P",
      description = "The chance of accepting H1 when H0 is true (default 0.05).")
  private double alpha = Sprt.DEFAULT_ERROR_RATE;

  @Option(
      names = "--beta",
      paramLabel = "P",
      description = "The chance of accepting H0 when H1 is true (default 0.05).")
  private double beta = Sprt.DEFAULT_ERROR_RATE;

  @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default) or json.")
  private Format format = Format.TEXT;

  @Override
  public Integer call() {
    SprtReport report;
    try {
      report = new SprtReport(new Sprt(elo0, elo1, alpha, beta, model), counts());
    } catch (IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
    if (format == Format.JSON) {
      out().println(report.json());
    } else {
      report.print("the new bot", "the old bot", out());
    }
    return DONE;
  }

  private MatchCounts counts() {
    if (pairs != null && wdl == null) {
      return MatchCounts.ofPairs(parse("--pairs", pairs, "40,21,310,30,62"));
    }
    if (wdl != null && pairs == null) {
      long[] counts = parse("--wdl", wdl, "470,150,410");
      return MatchCounts.ofGames(counts[0], counts[1], counts[2]);
    }
    throw new BadInputException("give either --pairs A,B,C,D,E or --wdl W,D,L");
  }

  private static long[] parse(String flag, String text, String example) {
    String[] parts = text.strip().split("\\s*,\\s*", -1);
    int expected = example.split(",", -1).length;
    if (parts.length != expected || !Arrays.stream(parts).allMatch(p -> p.matches("\\d{1,18}"))) {
      throw new BadInputException(
          "%s takes %s whole numbers from 0 up, as in %s, not '%s'"
              .formatted(flag, expected, example, text));
    }
    return Arrays.stream(parts).mapToLong(Long::parseLong).toArray();
  }
}
