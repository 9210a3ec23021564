package kingmaker.arena.server.ladder;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.server.competition.CompetitionSetup;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.OpenTournament;

/** Where one thread has single blocks played. Their processes are launched for each. */
interface BlockExecutor {
  /** One block that is to be played. {@code store} stores it, within a transaction. */
  record Match(
      CompetitionSetup setup,
      Stage stage,
      List<Entry> group,
      long seed,
      Consumer<List<PlayedGame>> store) {
    List<GameSpec> games() {
      return OpenTournament.block(
          setup.fixedSettings(),
          setup.rules().start(),
          group.stream().map(Entry::player).toList(),
          seed);
    }
  }

  /** A whole block, and how long it had a core. */
  record Played(List<PlayedGame> games, double seconds) {
    List<GameRecord> records() {
      return games.stream().map(PlayedGame::record).toList();
    }
  }

  /** Plays and stores a block. Returns nothing if it had to be dropped, and may be tried again. */
  Optional<Played> play(Match match);
}
