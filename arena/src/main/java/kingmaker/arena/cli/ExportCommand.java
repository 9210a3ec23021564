package kingmaker.arena.cli;

import kingmaker.arena.match.records.RecordWriter;
import kingmaker.arena.match.records.RecordWriter.Standing;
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

  @Override
  public Integer call() {
    return tournament.read(
        (database, edition) -> {
          database
              .games(edition)
              .forEachStored(
                  game -> {
                    if (all || game.standing() == Standing.COUNTS) {
                      out().println(RecordWriter.game(game.record(), game.standing()));
                    }
                  });
          return DONE;
        });
  }
}
