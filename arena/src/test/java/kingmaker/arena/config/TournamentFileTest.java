package kingmaker.arena.config;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TournamentFileTest {
  private static final String BOTS = "[[bots]]\nsample = 'random'\n[[bots]]\nsample = 'greedy'\n";

  @TempDir Path dir;

  /** A semicolon stands for a line break. The text begins on line 2. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "runds = 3 | 2 | rounds",
        "rounds = 'many' | 2 | rounds",
        "rounds = 0 | 2 | rounds",
        "rounds = | 2 | cup.toml",
        "variant = 'sun' | 2 | classic, labyrinth or moon",
        "players = 3 | 2 | is for 2 players, not 3",
        "max_plies = 4 | 2 | no bot would move",
        "openings = 'none.txt' | 2 | there is no file",
        "openings = 'a.txt';opening_plies = 2 | 3 | keep one",
        "opening_plies = 9000;max_plies = 9999 | 2 | use fewer",
        "anchor = 'nobody' | 2 | no bot is named",
        "[options];king_swop = true | 3 | king_swap",
        "[time];move_ms = 5;bank_ms = 9 | 4 | keep one",
        "[time];increment_ms = 5 | 3 | set bank_ms",
        "[limits];memory = 5 | 3 | memory_mb",
        "[points];win = 0 | 2 | 3/1/0",
        "[[bots]];name = 'x' | 2 | a sample, a command or a dir",
        "[[bots]];name = ' ';sample = 'random' | 3 | a name must be",
        "[[bots]];sample = 'perfekt' | 3 | alphabeta",
        "[[bots]];sample = 'mcts';command = 'x' | 4 | keep one",
        "[[bots]];name = 'x';dir = 'gone' | 4 | there is no folder",
        "[[bots]];name = 'x';dir = '.' | 4 | has no bot.toml",
        "[[bots]];name = 'greedy';sample = 'mcts' | 7 | duplicate name"
      })
  void aMistakeIsNamedWithItsLineBeforeAnythingIsStored(String text, int line, String remedy) {
    TestTournament cup =
        new TestTournament(dir, "games.db")
            .write(TestTournament.VALLEY + text.replace(';', '\n') + "\n" + BOTS);
    assertThat(cup.run().expect(2).err()).contains("cup.toml, line " + line, remedy);
    assertThat(cup.db()).doesNotExist();
  }

  @Test
  void aFileNeedsAGameAndEnoughBots() {
    TestTournament cup = new TestTournament(dir, "games.db");
    assertThat(cup.run().expect(2).err()).contains("cup.toml", "no such file");
    assertThat(cup.write(BOTS).run().expect(2).err()).contains("game is missing", "kings-valley");
    assertThat(cup.write("game = 'king-of-the-hill'\nplayers = 3\n" + BOTS).run().expect(2).err())
        .contains("line 2", "too few bots", "at least 3");
  }

  @Test
  void aFileFromNotepadReadsLikeACleanOne() {
    TestTournament cup = new TestTournament(dir, "games.db");
    String clean =
        cup.write(TestTournament.VALLEY + "variant = 'moon'\n" + BOTS)
            .run("--dry-run")
            .expect(0)
            .out();
    cup.write(
        ("\uFEFFgame = 'Kings-Valley'\n\nvariant = 'MOON'\n" + BOTS.replace("greedy", "Greedy"))
            .replace("\n", "\r\n"));
    assertThat(cup.run("--dry-run").expect(0).out()).isEqualTo(clean).contains("20 games", "moon");
  }
}
