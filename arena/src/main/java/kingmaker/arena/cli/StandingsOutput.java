package kingmaker.arena.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.tournament.standings.StandingsPrinter;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Prints a stored tournament's standings, with what its format has to add. */
final class StandingsOutput {
  private StandingsOutput() {}

  static void print(Database database, Edition edition, RatingFlags flags, Subcommand command) {
    Scoreboard board = Scoreboard.of(database, edition);
    Standings standings = board.standings(flags.applyTo(board.scoring(), edition.names()));
    standings.warnings().forEach(command::warn);
    if (board.voidGames() > 0) {
      command.warn(
          "not rated: %s, in which no bot started or the machine kept stalling."
              .formatted(Words.count(board.voidGames(), "void game")));
    }
    JsonObject extra = board.scheduler().details();
    extra.addProperty("void_games", board.voidGames());
    List<Classroom.HandIn> broken = board.classroom().broken();
    if (!board.classroom().equals(Classroom.NONE)) {
      extra.add("not_entered", notEntered(broken));
    }
    PrintWriter out = command.out();
    StandingsPrinter.print(edition.name(), standings, flags.format(), extra, out);
    List<String> summary = board.scheduler().summary();
    if (flags.format() == StandingsFormat.TABLE && !summary.isEmpty()) {
      out.println();
      summary.forEach(line -> out.println(Printable.line(line)));
    }
    if (flags.format() == StandingsFormat.TABLE && !broken.isEmpty()) {
      out.println();
      out.println("Not entered:");
      broken.forEach(h -> out.println(Printable.line("  " + h.name() + ": " + h.briefProblem())));
    }
  }

  private static JsonArray notEntered(List<Classroom.HandIn> broken) {
    JsonArray all = new JsonArray();
    for (Classroom.HandIn handIn : broken) {
      JsonObject json = new JsonObject();
      json.addProperty("name", handIn.name());
      json.addProperty("reason", handIn.briefProblem());
      all.add(json);
    }
    return all;
  }
}
