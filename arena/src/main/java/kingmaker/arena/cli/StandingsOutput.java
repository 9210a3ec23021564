package kingmaker.arena.cli;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.analysis.NoteMeans;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.run.Classroom;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.standings.NoteTable;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.tournament.standings.StandingsPrinter;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;

/** Prints a stored tournament's standings, with what its format has to add. */
final class StandingsOutput {
  private record Additions(
      long voidGames,
      Optional<List<NotEntered>> notEntered,
      Optional<Map<String, List<NoteMeans.Mean>>> notes) {}

  private record NotEntered(String name, String reason) {}

  private StandingsOutput() {}

  static void print(Database database, Edition edition, RatingFlags flags, Subcommand command) {
    print(database, edition, flags, Optional.empty(), command);
  }

  /** Given the rules, which say who made each move, it also prints the means of the notes. */
  static void print(
      Database database,
      Edition edition,
      RatingFlags flags,
      Optional<Rules> withNotes,
      Subcommand command) {
    Scoreboard board = Scoreboard.of(database, edition);
    Standings standings = board.standings(flags.applyTo(board.scoring(), edition.names()));
    standings.warnings().forEach(command::warn);
    if (board.voidGames() > 0) {
      command.warn(
          "not rated: %s, in which no bot started or the machine kept stalling."
              .formatted(Words.count(board.voidGames(), "void game")));
    }
    List<Classroom.HandIn> broken = board.classroom().broken();
    Optional<List<NotEntered>> notEntered =
        board.classroom().equals(Classroom.NONE)
            ? Optional.empty()
            : Optional.of(
                broken.stream().map(h -> new NotEntered(h.name(), h.briefProblem())).toList());
    Optional<NoteTable> notes =
        withNotes.map(
            rules -> {
              NoteTable table = new NoteTable(standings);
              database.games(edition).forEachRecord(game -> table.add(game, rules));
              return table;
            });
    JsonObject extra =
        Json.object(
            board.scheduler().details(),
            new Additions(board.voidGames(), notEntered, notes.map(NoteTable::byBot)));
    PrintWriter out = command.out();
    if (notes.isPresent() && flags.format() == StandingsFormat.CSV) {
      notes.get().printCsv(out);
      return;
    }
    StandingsPrinter.print(edition.name(), standings, flags.format(), extra, out);
    if (notes.isPresent() && flags.format() == StandingsFormat.TABLE) {
      out.println();
      notes.get().printTable(out);
    }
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
}
