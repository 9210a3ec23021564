package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.GradingField;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.GameTable;
import kingmaker.arena.store.Version;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.input.FailedException;

/** Makes the tournaments of a competition's final and of its grading, with their bots built. */
final class StageTournaments {
  private final CompetitionServices services;
  private final Database database;
  private final ServerBots serverBots;
  private final StandingsCache standings;

  StageTournaments(CompetitionServices services, ServerBots serverBots, StandingsCache standings) {
    this.services = services;
    this.serverBots = serverBots;
    this.standings = standings;
    database = services.database();
  }

  Optional<Tournament> grading(GradingField field) {
    CompetitionSetup setup = serverBots.setup(field.competition());
    return setup
        .gradingTournament(entries(setup, field.versions()), field.extraRounds())
        .map(tournament -> tournament.withTable(services.table()));
  }

  /** Also sets aside the stored games that the final no longer asks for. */
  Optional<Tournament> finalOf(Competition competition) {
    CompetitionSetup setup = serverBots.setup(competition);
    if (competition.settings().finalFormat().equals("gauntlet")
        && setup.staff().size() < competition.settings().visibleStaff().size()) {
      throw new FailedException("a staff bot has no upload that passed its check");
    }
    Optional<Edition> begun =
        database
            .tournaments()
            .find(competition.tournament(Stage.FINAL))
            .filter(edition -> database.games(edition).totals().current() > 0);
    Optional<Tournament> wanted =
        setup
            .finalTournament(entries(setup, seeded(competition, begun)))
            .map(tournament -> tournament.withTable(services.table()));
    if (begun.isPresent() && wanted.isPresent()) {
      setAsideSurplus(begun.get(), wanted.get());
    }
    return wanted;
  }

  private void setAsideSurplus(Edition edition, Tournament wanted) {
    Format format = wanted.plan().format();
    Format stored = RunSettings.of(edition).format();
    if (!format.name().equals(stored.name())
        || (format.followsResults() && !edition.roster().equals(wanted.roster()))) {
      // One of its staff bots has changed.
      database.tournaments().setAside(wanted.name());
    } else if (!format.equals(stored)) {
      int rounds = format.wholeRounds().orElse(Integer.MAX_VALUE);
      GameTable games = database.games(edition);
      List<Long> later = new ArrayList<>();
      games.forEachResult(
          game -> {
            if (game.round() > rounds) {
              later.add(game.id());
            }
          });
      games.supersede(later);
    }
  }

  private List<Entry> entries(CompetitionSetup setup, List<Version> versions) {
    List<Entry> teams = new ArrayList<>();
    for (Version version : versions) {
      Entry entry = serverBots.entry(version);
      if (!version.team().disqualified()) {
        serverBots.cache().require(setup.settings(), entry);
      }
      teams.add(entry);
    }
    return teams;
  }

  /** The ladder gives the seeds, and a final that has begun keeps the ones it has. */
  private List<Version> seeded(Competition competition, Optional<Edition> begun) {
    List<String> order =
        begun
            .map(Edition::names)
            .orElseGet(
                () ->
                    standings.exact(competition).rows().stream()
                        .map(Leaderboard.Row::name)
                        .toList());
    return services.admin().finals().finalists(competition).stream()
        .sorted(
            Comparator.comparingInt(
                version -> Math.floorMod(order.indexOf(version.team().name()), order.size() + 1)))
        .toList();
  }
}
