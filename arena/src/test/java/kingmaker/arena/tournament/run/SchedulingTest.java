package kingmaker.arena.tournament.run;

import static kingmaker.arena.testing.FakeGames.stored;
import static kingmaker.arena.testing.FakeGames.tournament;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.ForfeitRules;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.Database;
import kingmaker.arena.testing.FakeExecutor;
import kingmaker.arena.testing.FakeGames;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SchedulingTest {
  @TempDir Path dir;
  private Database database;

  @BeforeEach
  void open() {
    database = Database.openOrCreate(dir.resolve("games.db").toString());
  }

  @AfterEach
  void close() {
    database.close();
  }

  @Test
  void aRoundRobinPlaysEachPairInBothSeatings() {
    List<Fixture> played = play(tournament(dir, "rounds = 1", "a", "b", "c"));

    assertThat(played)
        .extracting(game -> String.join("", game.names()))
        .containsExactlyInAnyOrder("ab", "ba", "ac", "ca", "bc", "cb");
    assertThat(played).extracting(Fixture::id).containsExactly(1L, 2L, 3L, 4L, 5L, 6L);
    assertThat(played).extracting(Fixture::block).containsExactly(1L, 1L, 2L, 2L, 3L, 3L);
    assertThat(stored(database)).isEqualTo(played);
  }

  @Test
  void aCompleteTournamentPlaysNothing() {
    Tournament cup = tournament(dir, "rounds = 1", "a", "b");
    play(cup);

    assertThat(play(cup)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"rounds = 2", "format = 'swiss'\nrounds = 3", "format = 'knockout'"})
  void anInterruptedTournamentEndsWithTheSameGames(String format) {
    Tournament cup = tournament(dir, format, "a", "b", "c", "d");
    FakeExecutor uninterrupted = new FakeExecutor();
    try (Database other = Database.openOrCreate(dir.resolve("other.db").toString())) {
      run(other, cup, uninterrupted);
    }

    assertThatThrownBy(() -> run(database, cup, new FakeExecutor(FakeGames::won, 1)))
        .hasMessageStartingWith("interrupted, with 2 games stored");

    assertThat(play(cup)).hasSize(uninterrupted.played.size() - 2);
    assertThat(stored(database)).containsExactlyInAnyOrderElementsOf(uninterrupted.played);
  }

  @Test
  void aKnockoutsLastRoundIsBetweenTheWinners() {
    List<Fixture> played = play(tournament(dir, "format = 'knockout'", "a", "b", "c", "d"));

    assertThat(played.get(0).names()).containsExactlyInAnyOrder("a", "d");
    assertThat(played.get(played.size() - 1).names()).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void aVoidGameIsPlayedAgainByTheNextRun() {
    Tournament cup = tournament(dir, "rounds = 1", "a", "b");
    Function<GameSpec, PlayedGame> secondIsVoid =
        game ->
            game.fixture().id() == 2
                ? FakeGames.ended(game, ForfeitRules.voided(2))
                : FakeGames.won(game);
    FakeExecutor first = new FakeExecutor(secondIsVoid, Integer.MAX_VALUE);
    run(database, cup, first);

    assertThat(play(cup)).extracting(Fixture::names).containsExactly(first.played.get(1).names());
    assertThat(stored(database)).extracting(Fixture::id).containsExactly(1L, 3L);
  }

  private List<Fixture> play(Tournament tournament) {
    FakeExecutor executor = new FakeExecutor();
    run(database, tournament, executor);
    return executor.played;
  }

  private static void run(Database database, Tournament tournament, GameExecutor executor) {
    new TournamentRun(
            database,
            new TournamentRun.Options(executor, false, Set.of()),
            new FakeGames.Messages())
        .play(tournament);
  }
}
