package kingmaker.arena.tournament.run;

import static kingmaker.arena.testing.FakeGames.stored;
import static kingmaker.arena.testing.FakeGames.tournament;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.store.Database;
import kingmaker.arena.testing.FakeExecutor;
import kingmaker.arena.testing.FakeGames;
import kingmaker.arena.util.input.BadInputException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReconcilerTest {
  private static final String ONE_ROUND = "rounds = 1";

  @TempDir Path dir;
  private final FakeGames.Messages messages = new FakeGames.Messages();
  private Database database;

  @BeforeEach
  void playThreeBots() {
    database = Database.openOrCreate(dir.resolve("games.db").toString());
    play(ONE_ROUND, "a", "b", "c");
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void anAddedBotPlaysOnlyItsOwnGames() {
    assertThat(play(ONE_ROUND, "a", "b", "c", "d"))
        .hasSize(6)
        .allMatch(game -> game.id() > 6 && game.names().contains("d"));
    assertThat(stored(database)).hasSize(12);
  }

  @Test
  void moreRoundsExtendTheTournament() {
    assertThat(play("rounds = 2", "a", "b", "c")).hasSize(6).allMatch(game -> game.round() == 2);
  }

  @Test
  void aChangedBotsGamesAreSupersededAndPlayedAgain() {
    assertThat(play(ONE_ROUND, "a", "b:edited", "c"))
        .hasSize(4)
        .allMatch(game -> game.names().contains("b"));
    assertThat(stored(database)).hasSize(6);
    assertThat(messages.all)
        .contains("b has changed: replaying its 4 games. The old ones are kept as superseded.");
  }

  @Test
  void aRemovedBotsGamesCountAgainWhenItReturns() {
    assertThat(play(ONE_ROUND, "a", "b")).isEmpty();
    assertThat(messages.all).contains("c was taken out: its games are kept, but no longer count.");
    assertThat(play(ONE_ROUND, "a", "b", "c")).isEmpty();
  }

  @Test
  void aBotCanBeReplayedUnchanged() {
    assertThat(play(tournament(dir, ONE_ROUND, "a", "b", "c"), false, Set.of("c")))
        .hasSize(4)
        .allMatch(game -> game.names().contains("c"));
  }

  @Test
  void aChangedSeedIsRefusedUnlessTheTournamentRestarts() {
    Tournament reseeded = tournament(dir, ONE_ROUND + "\nseed = 2", "a", "b", "c");
    List<Fixture> before = stored(database);

    assertThatThrownBy(() -> play(reseeded, false, Set.of()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("seed was 1 and is now 2");
    assertThat(stored(database)).isEqualTo(before);

    assertThat(play(reseeded, true, Set.of())).hasSize(6).isEqualTo(stored(database));
    assertThat(messages.all).contains("Restarting: 6 earlier games kept as superseded.");
  }

  @Test
  void aSwissTournamentThatHasBegunKeepsItsBots() {
    String swiss = "format = 'swiss'\nrounds = 2";
    play(tournament(dir, swiss, "a", "b", "c", "d"), true, Set.of());

    assertThatThrownBy(() -> play(swiss, "a", "b", "c", "d:edited"))
        .hasMessageContaining("no bot can be changed");
  }

  private List<Fixture> play(String settings, String... bots) {
    return play(tournament(dir, settings, bots), false, Set.of());
  }

  private List<Fixture> play(Tournament tournament, boolean restart, Set<String> replayed) {
    FakeExecutor executor = new FakeExecutor();
    new TournamentRun(database, new TournamentRun.Options(executor, restart, replayed), messages)
        .play(tournament);
    return executor.played;
  }
}
