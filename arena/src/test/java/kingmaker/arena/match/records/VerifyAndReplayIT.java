package kingmaker.arena.match.records;

import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class VerifyAndReplayIT {
  private static final String RECORD =
      "{'id':17,'game':'kings-valley','players':['a','b'],'moves':['b1-a2','a5-d2','resign'],"
          + "'ranks':[2,1],'reason':'forfeit','forfeits':[{'seat':0,'ply':2,'cause':'timeout'}]}";

  @TempDir Path dir;

  @Test
  void everyKindOfExportedGameVerifiesAndRatesAsItWasStored() throws IOException {
    TestTournament cup = new TestTournament(dir, "games.db");
    cup.write(
        VALLEY
            + "rounds = 2\n"
            + bots("a", "b")
            + TestBots.entry("illegal", TestBots.unruly("illegal"))
            + TestBots.entry("ghost", List.of("no-such-program"))
            + TestBots.entry("spectre", List.of("no-such-program")));
    Cli run = cup.run("--format", "json").expect(0);
    assertThat(run.json().get("void_games").getAsInt()).isEqualTo(4);
    Path file = Files.writeString(dir.resolve("games.jsonl"), cup.command("export").out());
    assertThat(Cli.run("verify", file).expect(0).out()).contains("40 games");
    assertThat(Cli.run("rate", file, "--format", "json").expect(0).json().get("standings"))
        .isEqualTo(run.json().get("standings"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "a5-d2 | a5-a4 | 1 | move 2 (ply 1), a5-a4, is wrong",
        "[2,1] | [1,2] | 1 | the moves give ranks [2, 1]",
        "'reason':'forfeit' | 'reason':'valley' | 1 | by forfeit",
        "'seat':0 | 'seat':1 | 1 | no resignation of that seat",
        "'resign'] | 'resign','b5-b1'] | 1 | already over",
        "timeout | start-failed | 1 | failed to start, yet it moved",
        "'id':17 | 'id':17,'max_plies':2 | 1 | already over (move-limit)",
        "'id':17 | 'id':17,'times_ms':[1] | 2 | has 1 entries",
        "'id':17 | 'format':2 | 2 | newer Kingmaker",
        "'moves' | 'plies' | 2 | moves\" is missing",
        "kings-valley | chess | 2 | no game \"chess\"",
        "}]} | }] | 2 | not valid JSON"
      })
  void theFirstWrongThingIsNamedWithItsLine(String right, String wrong, int status, String problem)
      throws IOException {
    String text = "\uFEFF" + RECORD + "\r\n\r\n" + RECORD.replace(right, wrong) + "\r\n";
    Path file = Files.writeString(dir.resolve("games.jsonl"), text.replace('\'', '"'));
    assertThat(Cli.run("verify", file).expect(status).err()).contains("line 3", problem);
  }

  @Test
  void replayShowsBoardsLogsAndWhatASeatWasSent() {
    Path heard = dir.resolve("heard");
    List<String> bot =
        TestBots.scripted("heard=" + heard, "do=print('pondering', file=sys.stderr)");
    TestTournament cup = new TestTournament(dir, "games.db");
    cup.write(VALLEY + "rounds = 1\nconcurrency = 1\n" + TestBots.entry("mine", bot) + bots("b"))
        .run()
        .expect(0);

    assertThat(cup.command("replay", 1).expect(0).out())
        .contains(
            "seat 0: mine",
            "(opening)",
            "a   b   c   d   e",
            "Result: ",
            "Log of mine (seat 0):\n  pondering");
    List<String> sent =
        cup.command("replay", 1, "--seat", 0, "--stdin").expect(0).out().lines().toList();
    assertThat(sent).hasSizeGreaterThan(3).isEqualTo(TestBots.noted(heard).subList(0, sent.size()));
    assertThat(sent.get(sent.size() - 1)).startsWith("{\"type\":\"end\"");
    assertThat(cup.command("replay", 9).expect(2).err()).contains("no game 9", "highest id is 2");
    assertThat(cup.command("replay", 1, "--seat", 2).expect(2).err()).contains("seats 0 to 1");
    assertThat(cup.command("replay", 1, "--stdin").expect(2).err()).contains("needs --seat");
  }
}
