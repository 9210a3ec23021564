package kingmaker.arena.tournament.run;

import java.util.List;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;

/** All games of a block, and how long it took to play them. */
public record PlayedBlock(List<PlayedGame> games, double seconds) {
  public List<GameRecord> records() {
    return games.stream().map(PlayedGame::record).toList();
  }
}
