package kingmaker.arena.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchCommandIT {
  @TempDir Path dir;
  private TestTournament cup;
  private String steady;

  @BeforeEach
  void makeCup() {
    cup = new TestTournament(dir, "my games.db");
    steady = ShellWords.join(TestBots.steady());
  }

  @Test
  void everyKindOfBotPlaysUnderItsOwnName() throws IOException {
    Path source = Files.copy(Path.of("../bench/steady.c"), dir.resolve("in \"c\".c"));
    Cli.run("new-bot", "python", dir.resolve("mine")).expect(0);

    match(dir.resolve("mine"), dir.resolve("mine/bot.py"), source, steady, steady + " 1", "Random");

    JsonObject table = cup.command("standings", "--format=json").expect(0).json();
    assertThat(table.get("games").getAsInt()).isEqualTo(30);
    assertThat(table.getAsJsonArray("standings").asList())
        .allMatch(row -> row.getAsJsonObject().get("forfeits").getAsInt() == 0)
        .map(row -> row.getAsJsonObject().get("name").getAsString())
        .containsExactlyInAnyOrder("mine", "bot", "in \"c\"", "steady", "steady-2", "random");
  }

  @Test
  void theReplayCommandThatItPrintsShowsALossOfTheFirstBotEvenAfterAnotherMatch() {
    String said = match(ShellWords.join(TestBots.unruly("illegal")), steady, "--rounds=1").err();
    match(steady, steady, "--variant=MOON", "--option=king_swap", "--seed=5");

    assertThat(said).contains("Games that unruly lost: 1 (seat 0), 2 (seat 1)");
    String command = said.substring(said.indexOf("kingmaker replay") + "kingmaker ".length());
    assertThat(Cli.run(ShellWords.split(command).toArray()).expect(0).out())
        .contains("unruly forfeited (illegal-move)");
    assertThat(cup.games())
        .hasSize(10)
        .allMatch(game -> game.get("variant").getAsString().equals("moon"))
        .allMatch(game -> game.getAsJsonObject("options").get("king_swap").getAsBoolean());
  }

  @Test
  void theSeedDecidesTheGames() {
    List<Object> games = new ArrayList<>();
    for (int seed : List.of(1, 1, 2)) {
      match(steady, steady, "--rounds=1", "--seed=" + seed);
      games.add(cup.games().stream().map(game -> game.get("moves")).toList());
    }

    assertThat(games.get(0)).isEqualTo(games.get(1)).isNotEqualTo(games.get(2));
  }

  @Test
  void theNumberOfSeatsPicksTheGameAndTheLastBotFillsThem() {
    match(steady, steady, "--players=3");

    assertThat(cup.games())
        .hasSize(3)
        .allMatch(game -> game.get("game").getAsString().equals("king-of-the-hill"));
  }

  private Cli match(Object... arguments) {
    return cup.command(
            "match", Stream.concat(Stream.of(arguments), Stream.of("--move-ms=20000")).toArray())
        .expect(0);
  }
}
