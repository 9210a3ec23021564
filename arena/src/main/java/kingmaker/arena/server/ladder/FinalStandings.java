package kingmaker.arena.server.ladder;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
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
 */
public record FinalStandings(
    Edition edition,
    Scoreboard scoreboard,
    Standings standings,
    long games,
    Map<String, String> status,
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
    RatingOptions scoring = scoreboard.scoring();
    Standings standings =
        scoreboard.standings(status.isEmpty() ? scoring : scoring.withColumn("status", status));
    Set<String> eligible =
        edition.names().stream()
            .filter(name -> !status.containsKey(name))
            .collect(Collectors.toSet());
    return new FinalStandings(
        edition,
        scoreboard,
        standings,
        blocks * seats,
        status,
        FinalResult.of(standings, scoreboard.scheduler().bracket(), eligible));
  }

  /**
   * Returns a bot's place among the teams that can win, or 0 if it is not one. Tied winners share
   * 1.
   */
  public int placeOf(Standings.Row row) {
    if (status.containsKey(row.name())) {
      return 0;
    }
    return result.winners().contains(row.name())
        ? 1
        : (int)
            standings.rows().stream()
                .limit(row.rank())
                .filter(other -> !status.containsKey(other.name()))
                .count();
  }

  public int played() {
    return standings.games() + scoreboard.voidGames();
  }
}
