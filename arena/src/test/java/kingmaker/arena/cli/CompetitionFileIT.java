package kingmaker.arena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kingmaker.arena.config.CompetitionFile;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands take their defaults from the file that comes with a competition's starter. */
class CompetitionFileIT {
  private static final String MOON =
      """
      competition = "moon"
      game = "kings-valley"
      variant = "moon"
      max_plies = 12
      opening_plies = 2
      [options]
      king_swap = true
      [time]
      bank_ms = 60000
      increment_ms = 7
      grace_ms = 900
      """;

  @TempDir Path dir;
  private Path bot;
  private String steady;
  private TestTournament matches;

  @BeforeEach
  void makeBot() throws IOException {
    steady = ShellWords.join(TestBots.steady());
    bot = Files.createDirectory(dir.resolve("bot"));
    Files.writeString(bot.resolve("bot.toml"), "command = " + Json.write(TestBots.steady()));
    matches = new TestTournament(dir, "matches.db");
    save(MOON);
  }

  @Test
  void aMatchHasTheCompetitionsRulesClockMoveLimitAndOpenings() {
    GameRecord game = match(steady, bot);

    assertThat(game.conditions().variant()).isEqualTo("moon");
    assertThat(matches.games().get(0).getAsJsonObject("options").get("king_swap").getAsBoolean())
        .isTrue();
    assertThat(game.conditions().time()).isEqualTo(new TimeControl(0, 60_000, 7, 900));
    assertThat(game.conditions().maxPlies()).isEqualTo(12);
    assertThat(game.openingPlies()).isEqualTo(2);
  }

  @Test
  void anOptionOverridesItsOwnSettingAndAnotherGameOverridesAll() {
    GameRecord faster = match(bot, steady, "--move-ms=5000");
    assertThat(faster.conditions().variant()).isEqualTo("moon");
    assertThat(faster.conditions().time()).isEqualTo(new TimeControl(5000, 0, 0, 900));

    GameRecord other = match(bot, steady, "--game=king-of-the-hill");
    assertThat(other.conditions().time()).isEqualTo(new TimeControl(50, 0, 0, 100));
  }

  @Test
  void theLastBotFillsTheCompetitionsSeats() throws IOException {
    save("competition = 'hill'\ngame = 'king-of-the-hill'\nplayers = 4\nmax_plies = 8");

    assertThat(match(bot, steady).fixture().names())
        .containsExactlyInAnyOrder("bot", "steady", "steady-2", "steady-3");
  }

  @Test
  void aCheckPlaysOnlyTheCompetitionsGame() {
    Cli check = Cli.run("check-bot", bot).expect(0);

    assertThat(check.out()).contains("moon, king_swap = true: ok").doesNotContain("hill");
    assertThat(check.err()).contains(CompetitionFile.NAME);
  }

  @Test
  void aCheckHoldsTheBotToTheCompetitionsClock() throws IOException {
    save("competition = 'quick'\ngame = 'kings-valley'\n[time]\nmove_ms = 37\ngrace_ms = 9000");

    assertThat(Cli.run("check-bot", bot, "--transcript").expect(0).out())
        .contains("\"time_ms\":37");
  }

  @Test
  void aMistakeInTheFileIsReportedWithItsLine() throws IOException {
    save(MOON.replace("variant", "variety"));

    assertThat(Cli.run("check-bot", bot).expect(2).err())
        .contains("competition.toml, line 3", "variety");
  }

  @Test
  void aTournamentFileOfTheSameNameIsIgnored() throws IOException {
    save("name = 'mine'\ngame = 'king-of-the-hill'\n[[bots]]\nsample = 'greedy'");

    assertThat(match(bot, steady).conditions().game()).isEqualTo("kings-valley");
  }

  private void save(String toml) throws IOException {
    Files.writeString(bot.resolve(CompetitionFile.NAME), toml);
  }

  private GameRecord match(Object first, Object second, String... options) {
    matches
        .command(
            "match",
            Stream.concat(Stream.of(first, second, "--rounds=1"), Stream.of(options)).toArray())
        .expect(0);
    return matches.records().get(0);
  }
}
