package kingmaker.arena.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.ExampleGame;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AddedGameIT {
  @TempDir Path dir;

  @Test
  void theSamplesPlayAnAddedGameThatReplayThenShows() {
    Path jar = ExampleGame.buildJar(dir);
    StringBuilder toml =
        new StringBuilder("game = 'tic-tac-toe'\nrounds = 1\ntime.move_ms = 20000\n");
    for (String sample : List.of("random", "greedy", "mcts", "alphabeta")) {
      toml.append("[[bots]]\nsample = '").append(sample).append("'\nnodes = 20000\n");
    }
    TestTournament cup = new TestTournament(dir, "games.db").write(toml.toString());

    cup.run("--games", jar, "--concurrency=1").expect(0);

    List<JsonObject> games = cup.games();
    assertThat(games).hasSize(12).allMatch(game -> game.getAsJsonArray("forfeits").isEmpty());
    assertThat(cup.command("replay", 1, "--games", jar).expect(0).out())
        .contains("tic-tac-toe", "1. ", games.get(0).get("reason").getAsString());
    assertThat(cup.command("replay", 1).expect(2).err()).contains("no game \"tic-tac-toe\"");
    assertThat(
            Cli.run("check-bot", "random", "--games", jar, "--game", ExampleGame.ID)
                .expect(0)
                .out())
        .contains("ready for tic-tac-toe");
  }
}
