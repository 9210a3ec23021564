package kingmaker.arena.cli;

import java.util.Optional;
import java.util.function.Consumer;
import kingmaker.arena.match.analysis.PositionRows;
import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.match.records.RecordWriter.Standing;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.perfect.Table;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "export",
    description = "Print a tournament's games, one JSON object a line, in schedule order.",
    footer = {"", "Example: kingmaker export > games.jsonl"})
final class ExportCommand extends Subcommand {
  @Mixin private StoredTournament tournament;

  @Option(
      names = "--all",
      description = "Include superseded games, and those of bots that were taken out.")
  private boolean all;

  @Option(
      names = "--positions",
      description =
          "Print a row a ply: the position, the move, its notes, the result, and with a table the"
              + " position's value.")
  private boolean positions;

  @Mixin private GamesOption games;
  @Mixin private TableOption table;

  @Override
  public Integer call() {
    if (table.given() && !positions) {
      throw new BadInputException("--table is for the rows of --positions: add that option");
    }
    return tournament.read(
        (database, edition) -> {
          Consumer<GameTable.Stored> print =
              positions
                  ? positionRows(edition)
                  : game -> out().println(RecordWriter.game(game.record(), game.standing()));
          database
              .games(edition)
              .forEachStored(
                  game -> {
                    if (all || game.standing() == Standing.COUNTS) {
                      print.accept(game);
                    }
                  });
          return DONE;
        });
  }

  /** Superseded games may have other rules than the table, which then gives them no values. */
  private Consumer<GameTable.Stored> positionRows(Edition edition) {
    Optional<Table> values =
        table.ifItFits(edition.conditions().rules(games.games()), games.games(), log());
    return game -> {
      Rules rules = game.record().conditions().rules(games.games());
      PositionRows.write(
          game.record(), rules, values.filter(known -> known.covers(rules)), out()::println);
    };
  }
}
