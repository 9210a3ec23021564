package kingmaker.arena.config;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.testing.DialBot;
import kingmaker.arena.testing.TestTournament;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptVersionsIT {
  private static final String FILE =
      """
      game = "kings-valley"
      rounds = 2
      time.move_ms = 20000
      %s
      [[bots]]
      dir = "mine"
      keep_versions = true
      params = { x = %s }
      [[bots]]
      dir = "rival"
      """;

  @TempDir Path dir;
  private TestTournament cup;

  @BeforeEach
  void writeBots() throws IOException {
    DialBot.write(dir.resolve("mine"), DialBot.X);
    DialBot.write(dir.resolve("rival"), "");
    cup = new TestTournament(dir, "cup.db").write(FILE.formatted("anchor = 'mine'", 20));
  }

  @Test
  void anEditedBotMeetsItsFrozenEarlierVersion() throws IOException {
    cup.run("--dry-run").expect(0);
    assertThat(dir.resolve(".kingmaker")).doesNotExist();
    cup.run().expect(0);
    Path script = dir.resolve("mine/dial.py");
    Files.writeString(script, Files.readString(script).replace("sys.argv[1:]", "['edited']"));
    cup.write(FILE.formatted("anchor = 'mine'", 60));

    assertThat(cup.run().expect(0).out()).containsPattern("mine-v1 +1500 ").contains("mine-v2");
    List<JsonObject> games = cup.games("--all");
    assertThat(games)
        .hasSize(12)
        .noneMatch(game -> game.has("superseded") || game.has("withdrawn"));
    assertThat(DialBot.notes(games, "mine-v1", "args")).containsExactly("");
    assertThat(DialBot.notes(games, "mine-v1", "params")).containsExactly("{\"x\": 20}");
    assertThat(DialBot.notes(games, "mine-v2", "args")).containsExactly("edited");
    assertThat(cup.run().expect(0).err()).contains("nothing to play");
    cup.command("report", "--out", dir.resolve("site")).expect(0);
    assertThat(dir.resolve("site/index.html"))
        .content()
        .containsSubsequence("Progress of <bdi>mine", "<polyline", ">v1<", ">v2<");

    FileUtils.deleteDirectory(dir.resolve(".kingmaker/versions").toFile());
    assertThat(cup.run().expect(2).err()).contains("kept versions are missing");
    assertThat(cup.games()).hasSize(12);
  }

  @Test
  void aGauntletIsRunByTheCurrentVersionAndAnUndoneEditAddsNone() {
    for (int x : new int[] {20, 60, 20}) {
      cup.write(FILE.formatted("format = 'gauntlet'\ngauntlet = 'mine'", x)).run().expect(0);
    }
    assertThat(cup.records())
        .hasSize(12)
        .flatExtracting(game -> game.fixture().names())
        .containsOnly("mine-v1", "mine-v2", "rival");
  }

  @Test
  void aFormatWithFixedBotsIsRefused() {
    assertThat(cup.write(FILE.formatted("format = 'swiss'", 20)).run().expect(2).err())
        .contains("use round-robin or gauntlet");
  }
}
