package kingmaker.arena.server.ladder;

import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Scoreboard;

/**
 * A final as far as it has been played.
 *
 * @param games how many there will be, or the most there can be in a format that follows results
 */
public record FinalStandings(
    Edition edition, Scoreboard scoreboard, Standings standings, long games) {
  static FinalStandings of(Database database, Edition edition, long seed) {
    Scoreboard scoreboard = Scoreboard.of(database, edition);
    int seats = edition.conditions().players();
    long blocks =
        RunSettings.of(edition).format().blocks(new Participants(edition.names(), seats, seed));
    return new FinalStandings(
        edition, scoreboard, scoreboard.standings(scoreboard.scoring()), blocks * seats);
  }

  public int played() {
    return standings.games() + scoreboard.voidGames();
  }
}
