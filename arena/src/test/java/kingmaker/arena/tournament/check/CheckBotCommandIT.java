package kingmaker.arena.tournament.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CheckBotCommandIT {
  private static final String ONE_GAME = "--game=kings-valley";

  /** Long enough for a loaded machine. */
  private static final String PATIENT = "--move-ms=20000";

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "fine",
        "crlf-bom",
        "prints",
        "stderr-flood",
        "in-pieces",
        "slow-start",
        "leaves-child",
        "ignores-quit"
      })
  void aHarmlessHabitPasses(String habit) {
    String out = check(TestBots.unruly(habit), ONE_GAME, PATIENT).expect(0).out();

    assertThat(out).contains("4 games", "in 1 process", "PASSED").doesNotContain("fault");
    assertThat(out.contains("it printed `thinking...`")).isEqualTo(habit.equals("prints"));
    assertThat(ProcessHandle.allProcesses().map(p -> p.info().commandLine().orElse("")))
        .noneMatch(command -> command.contains(TestBots.unruly(habit).get(2)));
  }

  @ParameterizedTest
  @CsvSource({
    "dies-at-once, --move-ms=20000, start-failed, No module named 'numpy'",
    "never-flushes, --startup-ms=300, start-failed, within 300 ms",
    "hangs, --move-ms=50, timeout, flush",
    "drips, --move-ms=50, timeout, within 50 ms",
    "crashes, --move-ms=20000, crash, IndexError",
    "illegal, --move-ms=20000, illegal-move, Answer with one of",
    "prints-dict, --move-ms=20000, protocol, json.dumps",
    "wrong-id, --move-ms=20000, protocol, echo the turn's id",
    "endless-line, --move-ms=20000, output-limit, 64 KiB"
  })
  void aHabitThatForfeitsFailsWithItsRemedy(
      String habit, String clock, String cause, String remedy) {
    assertThat(check(TestBots.unruly(habit), clock).expect(1).out())
        .contains("fault (" + cause + ")", remedy, "FAILED")
        .doesNotContain("not played");
  }

  @Test
  void aBotForOneGamePassesUnlessItClaimsTheOther() throws IOException {
    List<String> bot = bot("assert 'setup' not in m['position']");

    assertThat(check(bot, PATIENT).expect(0).out())
        .contains("2 players: not played", "--game king-of-the-hill", "ready for kings-valley.");
    check(bot, PATIENT, "--game=king-of-the-hill").expect(1);
    String toml = "language = 'python'\nmain = 'bot.py'\ngames = ['kings-valley'%s]";
    Files.writeString(dir.resolve("bot.toml"), toml.formatted(", 'king-of-the-hill'"));
    assertThat(Cli.run("check-bot", dir, PATIENT).expect(1).out()).contains("AssertionError");
    Files.writeString(dir.resolve("bot.toml"), toml.formatted(""));
    assertThat(Cli.run("check-bot", dir, PATIENT).expect(0).out()).doesNotContain("hill");
  }

  @Test
  void aFaultLaterInOneGameIsNotExcusedByTheOther() throws IOException {
    assertThat(check(bot("assert 'play' not in m['position']"), PATIENT).expect(1).out())
        .contains("kings-valley: ok", "2 players: FAILED");
  }

  @Test
  void aFaultOnlyInTheLastSeatIsFound() throws IOException {
    assertThat(
            check(bot("assert m['position'].split()[1] != '2'"), PATIENT, "--players=3")
                .expect(1)
                .out())
        .contains("in game 3, as seat 2");
  }

  @Test
  void ignoringTheClockIsAWarningUnlessAClockIsGiven() throws IOException {
    List<String> bot = bot("time.sleep(0.15 if m['position'].endswith(' 0 0') else 0)");

    assertThat(check(bot, ONE_GAME).expect(0).out()).contains("where \"time_ms\" was 100");
    assertThat(check(bot, ONE_GAME, "--move-ms=50").expect(1).out()).contains("fault (timeout)");
  }

  @Test
  void theTranscriptShowsBothWaysAndKeepsTextFromTheTerminal() throws IOException {
    assertThat(check(bot("print('\\x1b[2J')"), ONE_GAME, PATIENT, "--transcript").expect(0).out())
        .startsWith("> {\"type\":\"hello\",\"protocol\":1}")
        .contains("< {\"type\": \"ready\"}", "< \\u001b[2J", "> {\"type\":\"quit\"}")
        .doesNotContain("\u001b");
  }

  @Test
  void aFailedBuildOrMissingProgramFailsWithTheReason() throws IOException {
    Needs.program("cc");
    Path source = Files.writeString(dir.resolve("my bot.c"), "int main(void) { return oops; }");

    assertThat(Cli.run("check-bot", source).expect(1).out()).contains("the build failed", "oops");
    assertThat(check(List.of("no-such-interpreter", "bot.rb")).expect(1).out())
        .contains("no-such-interpreter is not on the PATH");
    check(List.of("no-such-interpreter")).expect(1);
  }

  @Test
  void mistakesInTheCommandLineAreBadInput() {
    assertThat(Cli.run("check-bot", "gredy").expect(2).err()).contains("random, greedy");
    assertThat(Cli.run("check-bot", "random", "greedy").expect(2).err()).contains("one bot");
    assertThat(Cli.run("check-bot", dir).expect(2).err()).contains("has no bot.toml");
    assertThat(Cli.run("check-bot", "random", "--players=9").expect(2).err())
        .contains("no game fits");
    assertThat(Cli.run("check-bot", "random", "--move-ms=0").expect(2).err()).contains("--move-ms");
  }

  /** Returns a bot that runs a statement, with the turn as {@code m}, before each move. */
  private List<String> bot(String statement) throws IOException {
    String script =
        """
        import json, sys, time
        for line in sys.stdin:
            m = json.loads(line)
            if m['type'] == 'hello':
                print(json.dumps({'type': 'ready'}), flush=True)
            if m['type'] == 'turn':
                %s
                print(json.dumps({'type': 'move', 'id': m['id'], 'move': m['legal'][0]}), flush=True)
        """;
    Path file = Files.writeString(dir.resolve("bot.py"), script.formatted(statement));
    return List.of(TestBots.unruly("fine").get(0), "-S", file.toString());
  }

  private static Cli check(List<String> command, String... options) {
    List<String> line = new ArrayList<>(List.of("check-bot"));
    Collections.addAll(line, options);
    line.add("--");
    line.addAll(command);
    return Cli.run(line.toArray());
  }
}
