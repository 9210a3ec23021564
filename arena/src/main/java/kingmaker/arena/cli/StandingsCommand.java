package kingmaker.arena.cli;

import java.util.Optional;
import kingmaker.sdk.game.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "standings",
    description = "Print a tournament's standings, also while it is being played.")
final class StandingsCommand extends Subcommand {
  @Mixin private StoredTournament tournament;
  @Mixin private RatingFlags rating;

  @Mixin private GamesOption games;

  @Option(
      names = "--notes",
      description =
          "Add the means of each bot's numeric notes, such as depth. As CSV, print only those.")
  private boolean notes;

  @Override
  public Integer call() {
    return tournament.read(
        (database, edition) -> {
          Optional<Rules> withNotes =
              notes ? Optional.of(edition.conditions().rules(games.games())) : Optional.empty();
          StandingsOutput.print(database, edition, rating, withNotes, this);
          return DONE;
        });
  }
}
