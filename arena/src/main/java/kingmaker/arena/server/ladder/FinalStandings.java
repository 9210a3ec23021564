package kingmaker.arena.server.ladder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.server.competition.FinalRanking;
import kingmaker.arena.server.competition.FinalResult;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.store.Team;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Scoreboard;

/**
 * A final as far as it has been played.
 *
 * @param games how many there will be, or the most there can be in a format that follows results
 * @param status "staff", "disqualified" or "withdrawn", by the name of each bot that cannot win
 * @param places by the name of each team that can win
 */
public record FinalStandings(
    Edition edition,
    Scoreboard scoreboard,
    Standings standings,
    long games,
    Map<String, String> status,
    Map<String, Integer> places,
    FinalResult result) {
  static FinalStandings of(Database database, Edition edition, long seed, List<Team> teams) {
    Scoreboard scoreboard = Scoreboard.of(database, edition);
    int seats = edition.conditions().players();
    long blocks =
        RunSettings.of(edition).format().blocks(new Participants(edition.names(), seats, seed));
    Map<String, String> status = new HashMap<>();
    edition.names().forEach(name -> status.put(name, "staff"));
    teams.forEach(
        team ->
            status.computeIfPresent(
                team.name(), (name, staff) -> team.disqualified() ? team.whyOut() : null));
    Standings standings = scoreboard.standings(scoreboard.scoring());
    Set<String> eligible =
        edition.names().stream()
            .filter(name -> !status.containsKey(name))
            .collect(Collectors.toSet());
    FinalRanking ranking = new FinalRanking(standings, scoreboard.scheduler().bracket(), eligible);
    return new FinalStandings(
        edition, scoreboard, standings, blocks * seats, status, ranking.places(), ranking.result());
  }

  /** Returns a bot's place among the teams that can win, or 0 if it is not one. */
  public int placeOf(Standings.Row row) {
    return places.getOrDefault(row.name(), 0);
  }

  public int played() {
    return standings.games() + scoreboard.voidGames();
  }
}
