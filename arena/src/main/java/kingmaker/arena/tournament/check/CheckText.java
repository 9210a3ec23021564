package kingmaker.arena.tournament.check;

import java.io.PrintWriter;
import java.util.HashSet;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.util.text.LogExcerpt;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Prints the result of a check for a terminal. */
public final class CheckText {
  private static final int QUOTED = 200;

  private final PrintWriter out;
  private final String transcriptCommand;
  private final Set<String> detailsShown = new HashSet<>();

  public CheckText(PrintWriter out) {
    this(out, "--transcript");
  }

  /** {@code transcriptCommand} is what the reader must type to see a transcript. */
  public CheckText(PrintWriter out, String transcriptCommand) {
    this.out = out;
    this.transcriptCommand = transcriptCommand;
  }

  public void print(String name, CheckResult result) {
    for (GameFindings game : result.games()) {
      if (game.processes() == 0) {
        line(0, "It did not start.");
      } else if (result.excuses(game)) {
        line(0, game.rules() + ": not played");
        line(
            2,
            "It made no legal move (%s), so it seems to be written for another game."
                .formatted(game.faults().get(0).forfeit().cause()));
        line(2, "If it should play this one, see why with --game " + game.rules().game().id());
      } else {
        printFigures(game);
      }
      if (!result.excuses(game)) {
        game.warnings().forEach(warning -> line(2, "warning: " + warning + "."));
        game.faults().forEach(this::printFault);
      }
      out.println();
    }
    line(
        0,
        result.passed()
            ? "PASSED: %s is ready for %s.".formatted(name, cleanGames(result))
            : "FAILED: %s would forfeit. %s shows every line each way."
                .formatted(name, transcriptCommand));
  }

  private void printFigures(GameFindings game) {
    line(0, game.rules() + ": " + (game.clean() ? "ok" : "FAILED"));
    line(
        2,
        "played        %s and %s, in %s %s"
            .formatted(
                Words.count(game.games(), "game"),
                Words.count(game.moves(), "move"),
                game.processes(),
                game.processes() == 1 ? "process" : "processes"));
    line(2, "start-up      " + millis(game.startupMicros()));
    line(2, "slowest move  " + millis(game.slowestMicros()));
    line(2, "stray prints  " + (game.strayPrints() == 0 ? "none" : game.strayPrints()));
    game.firstStray()
        .ifPresent(
            stray ->
                line(
                    2,
                    "warning: it printed `%s` on stdout, which is for messages. Print to stderr instead."
                        .formatted(Printable.excerpt(stray, QUOTED))));
  }

  private void printFault(GameFindings.Incident fault) {
    Forfeit forfeit = fault.forfeit();
    String place =
        fault.beforeAnyGame()
            ? ""
            : " in game %s, as seat %s".formatted(fault.game(), forfeit.seat());
    boolean isNew = detailsShown.add(forfeit.detail());
    line(2, "fault (" + forfeit.cause() + ")" + place + (isNew ? ":" : ": as above."));
    if (!isNew) {
      return;
    }
    forfeit.detail().lines().forEach(text -> line(4, text));
    String log = LogExcerpt.of(fault.log());
    boolean quotedAlready = !forfeit.text().logExcerpt().isEmpty();
    if (!log.isEmpty() && !quotedAlready) {
      line(4, "Its log ends:");
      log.lines().forEach(text -> line(4, text));
    }
  }

  private static String cleanGames(CheckResult result) {
    return result.games().stream()
        .filter(GameFindings::clean)
        .map(game -> game.rules().game().id())
        .collect(Collectors.joining(" and "));
  }

  private static String millis(OptionalLong micros) {
    return micros.isEmpty()
        ? "none"
        : String.format(Locale.ROOT, "%.1f ms", micros.getAsLong() / 1000.0);
  }

  private void line(int indent, String text) {
    out.println(" ".repeat(indent) + Printable.line(text.replace("\t", "    ")));
  }
}
