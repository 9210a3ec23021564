package kingmaker.arena.match.games;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.FolderGames;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The SDK's games in Python, against their known figures. */
class ExampleGamesIT {
  /** Each position is expanded once, which makes seven plies quick. */
  private static final String COUNT_SEQUENCES =
      """
      import sys
      from collections import Counter
      sys.path += sys.argv[1:]
      from connect_four import ConnectFour, Rules
      level = Counter([ConnectFour.start(Rules(options={"rows": 6, "columns": 7}))])
      for depth in range(1, 8):
          total, following = 0, Counter()
          for state, ways in level.items():
              for move in state.legal_moves():
                  total += ways
                  if depth < 7:
                      following[state.play(move)] += ways
          print(total, end=" ")
          level = following
      """;

  @TempDir Path dir;

  @Test
  void connectFourHasTheKnownNumbersOfMoveSequences() throws IOException {
    String game = FolderGames.CONNECT_FOUR.toString();
    Path query = Files.writeString(dir.resolve("q"), "{\"game\":\"connect-four\",\"depth\":4}");

    assertThat(
            TestBots.output(
                TestBots.python(), "-B", "-c", COUNT_SEQUENCES, game, "../sdk/game-kit/python"))
        .isEqualTo("7 49 343 2401 16807 117649 823536");
    assertThat(Cli.run("rules", "--games", game, query).expect(0).out()).contains("2401");
  }

  @ParameterizedTest
  @CsvSource({
    "a1 b1 a2 b2 a3 b3 a4, 0",
    "a1 b1 a2 c1 a3 d1 g1 e1, 1",
    "a1 b1 b2 c1 c2 d1 c3 d2 d3 g1 d4, 0",
    "g1 f1 f2 e1 e2 d1 e3 d2 d3 a1 d4, 0",
    "a1 a2 a3 a4 a5 g1 a6 g2 b1 f1 b2,"
  })
  void connectFourIsWonByALineThatDoesNotCrossTheEdge(String moves, Integer winner) {
    State state =
        Rules.of(FolderGame.load(FolderGames.copy(FolderGames.CONNECT_FOUR, dir))).start();
    for (String move : moves.split(" ", -1)) {
      state = state.play(move);
    }

    assertThat(state.outcome().map(end -> end.winner().orElseThrow()).orElse(null))
        .isEqualTo(winner);
  }

  @Test
  void aSampleSearchesConnectFourInTheSandbox() {
    Needs.program("bwrap");
    Path game = FolderGames.copy(FolderGames.CONNECT_FOUR, dir);
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                """
                game = 'connect-four'
                rounds = 1
                sandbox = true
                time = {move_ms = 20000, startup_ms = 60000}
                bots = [{sample = 'alphabeta', nodes = 300}, {sample = 'random'}]
                """);

    cup.run("--games", game, "--concurrency=1").expect(0);

    assertThat(cup.records())
        .hasSize(2)
        .allSatisfy(
            played -> {
              assertThat(played.outcome().reason()).isEqualTo("four-in-a-row");
              assertThat(played.outcome().winner())
                  .hasValue(played.fixture().names().indexOf("alphabeta"));
            });
  }

  @Test
  void titForTatScores199Against204() {
    Path game = FolderGames.copy(FolderGames.DILEMMA, dir);
    Path file = game.resolve("classic.toml");
    FolderGames.edit(file, "rounds = 1", "rounds = 1\ntime.move_ms = 20000");
    TestTournament cup = TestTournament.at(file, dir.resolve("cup.db").toString());

    cup.run("--games", game, "--concurrency=1").expect(0);

    assertThat(cup.records())
        .hasSize(2)
        .allSatisfy(
            played ->
                assertThat(played.outcome().scores())
                    .isEqualTo(
                        played.fixture().names().get(0).equals("tit-for-tat")
                            ? List.of(199.0, 204.0)
                            : List.of(204.0, 199.0)));
  }
}
