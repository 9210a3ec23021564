package kingmaker.arena.tournament.run;

import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.DatabaseKind;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Running a tournament that the database already has. */
@ParameterizedClass
@EnumSource(DatabaseKind.class)
class RerunIT {
  private static final String TWO_ROUNDS = VALLEY + "rounds = 2\n";

  @Parameter DatabaseKind store;
  @TempDir Path dir;
  private TestTournament cup;
  private List<JsonObject> first;

  @BeforeEach
  void playOnce() {
    cup = TestTournament.at(dir.resolve("cup.toml"), store.create(dir.resolve("games.db")));
    cup.write(TWO_ROUNDS + bots("a", "b", "c")).run().expect(0);
    first = cup.games();
  }

  @Test
  void theSameFilePlaysNothing() {
    assertThat(cup.run().expect(0).err()).contains("nothing to play");
    assertThat(cup.games("--all")).isEqualTo(first);
  }

  @Test
  void moreRoundsGiveWhatOneLongerRunWouldHave() {
    assertThat(cup.write(VALLEY + "rounds = 3\n" + bots("a", "b", "c")).run().expect(0).err())
        .contains("6 games left");
    TestTournament unbroken = new TestTournament(dir, "unbroken.db");
    unbroken.run().expect(0);
    assertThat(cup.games())
        .startsWith(first.toArray(JsonObject[]::new))
        .isEqualTo(unbroken.games());
  }

  @Test
  void fewerRoundsLoseNothing() {
    assertThat(cup.write(VALLEY + "rounds = 1\n" + bots("a", "b", "c")).run().expect(0).err())
        .contains("6 stored games, but they still count");
    assertThat(cup.games()).isEqualTo(first);
  }

  @Test
  void anAddedBotPlaysOnlyItsOwnGames() {
    cup.write(TWO_ROUNDS + bots("d", "c", "b", "a")).run().expect(0);
    assertThat(cup.games("--all")).hasSize(24).startsWith(first.toArray(JsonObject[]::new));
    assertThat(cup.games().stream().map(game -> game.get("block")).distinct()).hasSize(12);
  }

  @Test
  void aBotTakenOutDropsFromTheStandingsAndCanComeBack() {
    Cli without = cup.write(TWO_ROUNDS + bots("a", "b")).run("--format", "json").expect(0);
    assertThat(without.err()).contains("c was taken out");
    assertThat(without.json().getAsJsonArray("standings")).hasSize(2);
    assertThat(without.json().get("games").getAsInt()).isEqualTo(4);
    assertThat(cup.games("--all")).filteredOn(game -> game.has("withdrawn")).hasSize(8);
    cup.write(TWO_ROUNDS + bots("a", "b", "c")).run().expect(0);
    assertThat(cup.games("--all")).isEqualTo(first);
  }

  @Test
  void aChangedBotReplaysItsOwnGamesUnderNewIds() {
    cup.write(
        TWO_ROUNDS + bots("a", "b") + TestBots.entry("c", List.of(TestBots.steady().get(0), "1")));
    assertThat(cup.run().expect(0).err()).contains("c has changed: replaying its 8 games");
    assertReplayed(8);
  }

  @Test
  void aBotIsReplayedOnRequest() {
    assertThat(cup.run("--replay-bot", "nobody").expect(2).err()).contains("no bot \"nobody\"");
    cup.run("--replay-bot", "a").expect(0);
    assertReplayed(8);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "seed = 2 | seed was 1 and is now 2",
        "variant = 'moon' | variant was classic and is now moon",
        "max_plies = 50 | max_plies was 200",
        "opening_plies = 2 | openings was a book of 1000 lines",
        "options.king_swap = true | king_swap was false",
        "time.move_ms = 900 | time was 1000 ms a move and is now 900",
        "time.grace_ms = 30 | grace_ms was 20"
      })
  void changedTermsAreRefusedWithTheWayOut(String line, String change) {
    cup.write(TWO_ROUNDS + line + "\n" + bots("a", "b", "c"));
    assertThat(cup.run().expect(2).err()).contains(change, "new name", "--restart");
    assertThat(cup.games("--all")).isEqualTo(first);
  }

  @Test
  void restartingKeepsTheOldGamesUnderTheirOwnRules() {
    cup.write(TWO_ROUNDS + "variant = 'moon'\n" + bots("a", "b", "c")).run("--restart").expect(0);
    assertReplayed(12);
    assertThat(
            cup.games("--all").stream().map(game -> game.get("variant").getAsString()).distinct())
        .containsExactly("classic", "moon");
    assertThat(cup.write(TWO_ROUNDS + bots("a", "b", "c")).run().expect(2).err())
        .contains("variant was moon");
  }

  @Test
  void gamesThatABotFailedToStartAreTriedAgain() throws IOException {
    List<String> fussy = TestBots.scripted("first=os.stat('library')");
    cup.write(TWO_ROUNDS + bots("a", "b", "c") + TestBots.entry("d", fussy)).run().expect(0);
    Files.createFile(dir.resolve("library"));
    assertThat(cup.run().expect(0).err()).contains("Trying again: 12 games");
    assertThat(cup.games()).hasSize(24).allMatch(game -> game.getAsJsonArray("forfeits").isEmpty());
    assertThat(cup.games("--all")).hasSize(36);
  }

  @Test
  void oneDatabaseHoldsManyTournamentsAndTheLatestIsTheDefault() {
    cup.write("name = \"x'; DROP TABLE game; --\"\n" + VALLEY + "rounds = 1\n" + bots("a", "b"));
    cup.run().expect(0);
    assertThat(cup.games()).hasSize(2);
    assertThat(cup.games("--tournament", "cup")).isEqualTo(first);
    assertThat(cup.command("standings", "--tournament", "cap").expect(2).err())
        .contains("DROP TABLE", "cup");
  }

  private void assertReplayed(int count) {
    List<JsonObject> all = cup.games("--all");
    assertThat(cup.games()).hasSize(12);
    assertThat(all).filteredOn(game -> game.has("superseded")).hasSize(count);
    assertThat(all).map(game -> game.get("id")).hasSize(12 + count).doesNotHaveDuplicates();
  }
}
