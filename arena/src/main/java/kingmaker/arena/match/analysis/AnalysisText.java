package kingmaker.arena.match.analysis;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.perfect.Value.Result;

/** Analysis for a terminal or a text file. */
public final class AnalysisText {
  private AnalysisText() {}

  /** Prints a row for each of these steps of a game. */
  public static void printMoves(GameReview review, List<MoveReview> steps, PrintWriter out) {
    TextTable table =
        new TextTable().right("Move").left("Bot", "Played", "Mark", "It had", "It kept", "Best");
    for (MoveReview step : steps) {
      table.row(
          step.number(),
          review.game().fixture().names().get(step.seat()),
          step.move(),
          step.mark() == MoveReview.Mark.BLUNDER ? "BLUNDER" : step.mark(),
          step.before(),
          step.mark() == MoveReview.Mark.FORFEIT ? Result.LOSS.word() : step.after(),
          step.improvable() ? review.bestMove(step) : "");
    }
    table.print(out);
  }

  /** Prints how each seat did in one game, and why a won game was drawn if it was. */
  public static void printSeats(GameReview review, PrintWriter out) {
    List<String> names = review.game().fixture().names();
    for (int seat = 0; seat < names.size() && !review.game().isVoid(); seat++) {
      AccuracyCounter tally = new AccuracyCounter(names.get(seat));
      tally.add(review, seat, false);
      out.println(Printable.line(AnalysisSentences.soundMoves(names.get(seat), tally.accuracy())));
    }
    AnalysisSentences.ending(review).map(Printable::line).ifPresent(out::println);
  }

  /** Prints a row for each bot. */
  public static void printBots(List<Accuracy> bots, PrintWriter out) {
    TextTable table =
        new TextTable()
            .left("Bot")
            .right("Games", "Accuracy", "Sound", "Critical", "Missed wins", "Shortest", "Median");
    for (Accuracy bot : bots) {
      table.row(
          bot.name(),
          count(bot.games()),
          bot.label(),
          count(bot.sound()),
          count(bot.critical()),
          count(bot.wins().missed()),
          bot.wins().shortestMissed().map(String::valueOf).orElse("–"),
          bot.wins().medianMissed().map(String::valueOf).orElse("–"));
    }
    table.print(out);
    out.println();
    out.println(AnalysisSentences.ACCURACY);
    out.println("Shortest and Median are the depth of the missed wins, in plies.");
  }

  /**
   * Returns all that is known of one bot, as lines.
   *
   * @param game gives the text that names a mistake's game
   */
  public static List<String> describe(Accuracy bot, Function<Mistake, String> game) {
    List<String> lines = new ArrayList<>();
    lines.add(AnalysisSentences.soundMoves("It", bot));
    if (bot.critical() > 0) {
      lines.add(AnalysisSentences.blunders(bot));
    }
    if (bot.wins().missed() > 0) {
      lines.add(AnalysisSentences.missedWins(bot.wins()));
      lines.addAll(depths(bot.wins()));
    }
    if (!bot.clearest().isEmpty()) {
      lines.add("Where to look:");
      bot.clearest().forEach(mistake -> lines.add(line(mistake, game)));
    }
    if (bot.unfinishedWins() > 0) {
      lines.add(AnalysisSentences.unfinishedWins(bot));
      bot.unfinished().forEach(mistake -> lines.add(line(mistake, game)));
    }
    return lines;
  }

  /** Returns a bot's name and accuracy, as a heading for {@link #describe}. */
  public static String heading(Accuracy bot) {
    return "%s: %s in %s".formatted(bot.name(), bot.label(), Words.count(bot.games(), "game"));
  }

  private static String line(Mistake mistake, Function<Mistake, String> game) {
    return "  %s, move %s: %s".formatted(game.apply(mistake), mistake.number(), mistake.text());
  }

  private static List<String> depths(WinDepths wins) {
    List<WinDepths.Band> bands = wins.bands();
    TextTable table = new TextTable().left("Win in");
    bands.forEach(band -> table.right(band.label()));
    table
        .row(row("Had", bands, WinDepths.Band::had))
        .row(row("Missed", bands, WinDepths.Band::missed));
    StringWriter text = new StringWriter();
    table.print(new PrintWriter(text));
    return text.toString().lines().map(line -> "  " + line).toList();
  }

  private static Object[] row(
      String label, List<WinDepths.Band> bands, Function<WinDepths.Band, Long> figure) {
    List<String> cells = new ArrayList<>(List.of(label));
    bands.forEach(band -> cells.add(count(figure.apply(band))));
    return cells.toArray();
  }

  private static String count(long count) {
    return String.format(Locale.ROOT, "%,d", count);
  }
}
