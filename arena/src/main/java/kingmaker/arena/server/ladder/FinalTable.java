package kingmaker.arena.server.ladder;

import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.Field;
import kingmaker.arena.tournament.run.Plan;
import kingmaker.arena.tournament.run.Scoreboard;

/**
 * A final as far as it has been played.
 *
 * @param games how many there will be, or the most there can be in a format that follows results
 */
public record FinalTable(Edition edition, Scoreboard scoreboard, Standings standings, long games) {
  static FinalTable of(Database database, Edition edition, long seed) {
    Scoreboard scoreboard = Scoreboard.of(database, edition);
    int seats = edition.conditions().players();
    long blocks = Plan.of(edition).format().blocks(new Field(edition.names(), seats, seed));
    return new FinalTable(
        edition, scoreboard, scoreboard.standings(scoreboard.scoring()), blocks * seats);
  }

  public int played() {
    return standings.games() + scoreboard.voidGames();
  }
}
