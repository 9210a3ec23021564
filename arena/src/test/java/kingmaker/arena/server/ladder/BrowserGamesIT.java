package kingmaker.arena.server.ladder;

import static kingmaker.arena.server.ladder.LadderFixture.VALLEY;
import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BrowserGamesIT {
  @TempDir Path dir;
  private BrowserGames games =
      new BrowserGames(2, Duration.ofMinutes(5), Cores.allowed(), warning -> {});

  @AfterEach
  void close() {
    games.close();
  }

  @Test
  void aPersonPlaysEitherGameToItsEndAndABadMoveCostsNothing() {
    for (Rules rules : List.of(VALLEY, Rules.of("king-of-the-hill").withPlayers(3))) {
      BrowserGame game = start("ada", rules, 1, TestBots.scripted());
      for (int turn = 0; turn < 3 && !awaitTurn(game).over(); turn++) {
        BrowserGame.View view = game.view();
        assertThat(view.position().toMove()).isEqualTo(1);
        assertThatThrownBy(() -> game.move("<nonsense>")).isInstanceOf(BadInputException.class);
        game.move(view.legal().get(0));
        assertThat(game.view().position().moves().get(view.position().moves().size()))
            .isEqualTo(view.legal().get(0));
      }
      if (!awaitTurn(game).over()) {
        game.move(State.RESIGN);
      }
      await(() -> game.view().over());
      if (rules.players() == 2) {
        assertThat(game.view().problem()).isEmpty();
        assertThat(game.view().outcome().orElseThrow().ranks()).hasSize(2);
      } else {
        assertThat(game.view().problem()).contains("You resigned.");
      }
      assertThatThrownBy(() -> game.move("a1-a2")).hasMessage("the game is over");
    }
  }

  @Test
  void theViewDoesNotWaitForABotAndTheNumberOfBotsIsBounded() {
    List<String> silent = List.of(Needs.program("sleep").toString(), "600");
    BrowserGame first = start("ada", VALLEY, 1, silent);
    start("bob", VALLEY, 1, silent);
    assertThat(first.view().legal()).isEmpty();
    assertThatThrownBy(() -> first.move("a1-a2")).hasMessage("it is not your turn");
    assertThatThrownBy(() -> start("cy", VALLEY, 0, silent)).isInstanceOf(FailedException.class);
    BrowserGame again = start("ada", VALLEY, 0, silent);
    assertThat(first.view().problem()).contains("You left the game.");
    again.leave();
    assertThat(games.find(start("cy", VALLEY, 0, silent).id())).isPresent();
  }

  @Test
  void anIdleGameIsClosed() {
    games = new BrowserGames(2, Duration.ofMillis(50), Cores.allowed(), warning -> {});
    BrowserGame game = start("ada", VALLEY, 0, TestBots.scripted());
    await(() -> game.view().over());
    assertThat(game.view().problem()).get().asString().contains("long wait");
  }

  @Test
  void aBotThatCannotStartForfeits() {
    BrowserGame game = start("ada", VALLEY, 1, List.of(Needs.program("false").toString()));
    await(() -> game.view().over());
    assertThat(game.view().position().moves()).containsExactly(State.RESIGN);
    assertThat(game.view().problem()).contains("bot forfeited (start-failed).");
  }

  private static BrowserGame.View awaitTurn(BrowserGame game) {
    await(() -> game.view().over() || !game.view().legal().isEmpty());
    return game.view();
  }

  private BrowserGame start(String owner, Rules rules, int seat, List<String> command) {
    return games.start(
        owner,
        rules,
        seat,
        "bot",
        () -> PreparedBot.of(new Player("bot", ""), new Program(command, dir, Map.of()), false),
        BotRuntime.Settings.DEFAULT.unpinned());
  }
}
