package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Optional;
import kingmaker.arena.tournament.run.OpenTournament;

/** Begins a competition's play again, when its checks and games no longer hold. */
final class PlayRestart {
  private PlayRestart() {}

  /**
   * Sets aside all games but the final's, and has every upload checked. Call it in a transaction.
   */
  static void apply(ServiceContext context, long id) {
    context.progress.nextGeneration(id);
    context.versions.recheckAll(id);
    Competition competition = context.competition(id);
    context.database.tournaments().setAside(competition.tournament(Stage.GRADING));
    CompetitionSetup setup =
        CompetitionSetup.of(competition, competition.settings().fixedSettings(), Optional.empty());
    for (Stage stage : List.of(Stage.LADDER, Stage.CHALLENGES)) {
      new OpenTournament(context.database, competition.tournament(stage))
          .restart(setup.fixedSettings(), setup.plan());
    }
    context.progress.askForGrading(id);
  }
}
