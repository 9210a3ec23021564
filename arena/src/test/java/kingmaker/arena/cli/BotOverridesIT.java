package kingmaker.arena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.submission.Snapshots;
import kingmaker.arena.testing.DialBot;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BotOverridesIT {
  @TempDir Path dir;
  private Path bot;
  private TestTournament cup;

  @BeforeEach
  void writeBot() throws IOException {
    bot = DialBot.write(dir.resolve("dial"), "args = 'own'\n" + DialBot.X);
    cup = new TestTournament(dir, "cup.db");
  }

  @Test
  void theCommandLineOverridesParametersAndArguments() {
    cup.command("match", bot + ":x=20,args=-d 3,4", bot, "--move-ms=20000").expect(0);
    List<JsonObject> games = cup.games();
    assertThat(DialBot.notes(games, "dial:x=20,args=-d 3,4", "params"))
        .containsExactly("{\"x\": 20}");
    assertThat(DialBot.notes(games, "dial:x=20,args=-d 3,4", "args")).containsExactly("-d 3,4");
    assertThat(DialBot.notes(games, "dial", "args")).containsExactly("own");
    assertThat(games.get(0).get("params")).hasToString("[{\"x\":20},{\"x\":15}]");
    assertThat(cup.command("replay", 1, "--seat=0", "--stdin").expect(0).out())
        .contains(",\"params\":{\"x\":20}}");
  }

  @Test
  void aBotWithoutParametersIsSentNone() throws IOException {
    DialBot.write(dir.resolve("plain"), "");
    cup.write(
            """
            game = 'kings-valley'
            rounds = 1
            bots = [{ dir = 'plain', args = ['fast'] }, { dir = 'dial', params.x = 1 }]
            """)
        .run()
        .expect(0);
    assertThat(cup.command("replay", 1, "--seat=0", "--stdin").out())
        .contains("\"start\"")
        .doesNotContain("params");
    assertThat(cup.command("replay", 1, "--seat=1", "--stdin").out())
        .contains("\"params\":{\"x\":1}");
  }

  @Test
  void checkBotAndAHandInKeepTheParameters() throws Exception {
    assertThat(Cli.run("check-bot", bot + ":x=3", "--game=kings-valley", "--transcript").out())
        .contains("\"params\":{\"x\":3}");
    String many =
        IntStream.range(0, 30)
            .mapToObj(i -> "p" + i + " = { value = 0.5, min = 0, max = 1 }\n")
            .collect(Collectors.joining());
    Files.writeString(
        bot.resolve("bot.toml"),
        "language = 'python'\nmain = 'dial.py'\nargs = 'own'\n" + DialBot.X + many);
    BotSource handedIn = new Snapshots(dir.resolve("snapshots")).take(bot, "dial").source();
    assertThat(handedIn.params().values())
        .hasSize(31)
        .isEqualTo(BotSource.folder(bot).params().values());
    assertThat(handedIn.pack(Optional.empty()).label().words()).containsExactly("own");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        ":y=1 | choose from x",
        ":x=101 | give a value from 0 to 100",
        ":x=1.5 | whole number",
        ":x=abc | as in x=20",
        ":x=1,x=2 | given twice",
        ":x=1e999 | from -1e15"
      })
  void aBadOverrideIsRefusedWithTheRemedy(String override, String remedy) {
    assertThat(cup.command("match", bot + override, "random").expect(2).err()).contains(remedy);
  }

  @Test
  void aFolderIsNoCommandAndASampleHasNoParameters() {
    assertThat(
            cup.command("match", ShellWords.quote(bot.toString()) + " 1000", "greedy")
                .expect(2)
                .err())
        .contains("is a folder", "dial:args=1000");
    assertThat(cup.command("match", "greedy:x=1", "greedy").expect(2).err())
        .contains("only a folder bot");
    cup.write("game = 'kings-valley'\n[[bots]]\ndir = 'dial'\n[bots.params]\nx = 200");
    assertThat(cup.run().expect(2).err()).contains("line 5", "from 0 to 100");
    assertThat(cup.db()).doesNotExist();
  }
}
