package kingmaker.arena.tournament.run;

import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.testing.TraitGames;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Views, scores and number options, from the file to the commands that read the games. */
class GameTraitsIT {
  private static final String KUHN = "game = 'kuhn-poker'\ntime.move_ms = 20000\n";
  private static final String PRIZES = "game = 'prizes'\ntime.move_ms = 20000\n";

  private static String games;

  @TempDir Path dir;

  @BeforeAll
  static void buildGames(@TempDir Path shared) {
    games = "--games=" + TraitGames.buildJar(shared);
  }

  @Test
  void aBotIsSentItsOwnCardAndNeverTheOthers() {
    Path heard = dir.resolve("heard");
    TestTournament cup =
        run(
            KUHN
                + "rounds = 4\n"
                + TestBots.entry("a", TestBots.scripted("heard=" + heard))
                + bots("b"));

    List<String> replayed = new ArrayList<>();
    for (GameRecord game : cup.records()) {
      int seat = game.fixture().names().indexOf("a");
      List<String> lines = sent(cup, game, seat);
      assertThat(String.join("\n", lines))
          .contains('"' + game.moves().get(seat) + '"', "\"?\"", "\"scores\":[")
          .doesNotContain(game.moves().get(1 - seat));
      replayed.addAll(lines.subList(1, lines.size()));
    }
    assertThat(TestBots.noted(heard))
        .filteredOn(line -> !line.matches("EOF|.*(hello|quit).*"))
        .containsExactlyInAnyOrderElementsOf(replayed);
  }

  @Test
  void simultaneousMovesAreRevealedTogether() {
    TestTournament cup = run(PRIZES + "rounds = 1\n" + bots("a", "b"));
    GameRecord game = cup.records().get(0);
    List<String> moves = game.moves();

    List<String> second = sent(cup, game, 1);

    assertThat(second.subList(2, 4)).isEqualTo(sent(cup, game, 0).subList(2, 4));
    assertThat(second.get(1)).contains("\"options\":{\"crash_at\":-1,\"rounds\":2}");
    assertThat(second.get(2))
        .contains("[\"%s\"],\"position\":\"start %1$s\"".formatted(moves.get(0)));
    assertThat(second.get(3))
        .contains("[\"%s\",\"%s\",\"%s\"]".formatted(moves.subList(1, 4).toArray()));
  }

  @Test
  void theDetailOfAnIllegalMoveHasOnlyWhatTheSeatSaw() {
    String reply = "reply={\"type\":\"move\",\"id\":ID,\"move\":\"cheat\"}";
    TestTournament cup =
        run(PRIZES + "rounds = 1\n" + bots("a") + TestBots.entry("b", TestBots.scripted(reply)));

    assertThat(cup.records())
        .hasSize(2)
        .allSatisfy(
            game ->
                assertThat(game.forfeits().get(0).detail())
                    .startsWith(
                        "`cheat` is not among the legal moves. The position was start "
                            + game.moves().get(0)
                            + ". "));
  }

  @Test
  void scoresAreRecordedVerifiedAndRankedByTheirTotal() throws IOException {
    TestTournament cup =
        run(
            PRIZES
                + "rounds = 3\nrank_by = 'score'\noptions.rounds = 7\n"
                + bots("a", "b", "c", "d"));
    List<GameRecord> played = cup.records();
    Path export = Files.writeString(dir.resolve("games.jsonl"), cup.command("export").out());

    JsonObject standings = cup.command("standings", "--format=json").expect(0).json();

    assertThat(played).allMatch(game -> game.moves().size() == 21);
    List<Double> totals = new ArrayList<>();
    for (var element : standings.getAsJsonArray("standings")) {
      JsonObject row = element.getAsJsonObject();
      String name = row.get("name").getAsString();
      totals.add(row.get("total_score").getAsDouble());
      assertThat(totals.get(totals.size() - 1))
          .isEqualTo(
              played.stream()
                  .filter(game -> game.fixture().names().contains(name))
                  .mapToDouble(
                      game -> game.outcome().scores().get(game.fixture().names().indexOf(name)))
                  .sum());
    }
    assertThat(totals).hasSize(4).isSortedAccordingTo((a, b) -> Double.compare(b, a));
    assertThat(
            Cli.run("rate", export, "--rank-by=score", "--format=json")
                .expect(0)
                .json()
                .get("standings"))
        .isEqualTo(standings.get("standings"));
    assertThat(cup.command("replay", 1, games).expect(0).out()).contains("1. chance: ", "Scores: ");
    Cli.run("verify", export, games).expect(0);
    Files.writeString(export, Files.readString(export).replace("\"scores\":[", "\"scores\":[9"));
    Cli forged = Cli.run("verify", export, games).expect(1);
    assertThat(forged.out() + forged.err()).contains("but the moves give scores");
  }

  @Test
  void aGameThatThrowsStopsTheRunAndNoBotLoses() {
    TestTournament cup =
        new TestTournament(dir, "a.db").write(PRIZES + "options.crash_at = 4\n" + bots("a", "b"));

    Cli run = cup.run(games);

    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("the game prizes failed", "a bug in the rules", "Prizes.java");
    assertThat(cup.records()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          prizes       | options.rounds = 51        | from 1 to 50
          prizes       | options.rounds = true      | whole number
          prizes       | opening_plies = 2          | is played without openings
          prizes       | secret = 'abc'             | could guess so short a secret
          prizes       | bots = [{sample = 'mcts'}] | can't play prizes, which has chance and simultaneous
          kings-valley | secret = 'long enough to be' | has no chance
          kings-valley | rank_by = 'score'          | needs a game with scores
          """)
  void aSettingThatDoesNotSuitTheGameIsRefused(String game, String line, String message) {
    String field = line.startsWith("bots") ? "" : bots("a", "b");
    TestTournament cup =
        new TestTournament(dir, "a.db").write("game = '" + game + "'\n" + line + "\n" + field);

    assertThat(cup.run(games).expect(2).err()).contains(message, "cup.toml");
  }

  @Test
  void theCommandLineSetsANumberOptionAndRandomPassesItsCheck() {
    assertThat(
            Cli.run(
                    "check-bot",
                    "random",
                    games,
                    "--game=prizes",
                    "--option",
                    "Rounds=3",
                    "--transcript")
                .expect(0)
                .out())
        .contains("\"rounds\":3");
    assertThat(
            Cli.run("check-bot", "random", games, "--game=prizes", "--option", "rounds=x")
                .expect(2)
                .err())
        .contains("option \"rounds\" must be a whole number from 1 to 50");
  }

  private TestTournament run(String toml) {
    TestTournament cup = new TestTournament(dir, "games.db").write(toml);
    cup.run(games, "--concurrency=1").expect(0);
    return cup;
  }

  private static List<String> sent(TestTournament cup, GameRecord game, int seat) {
    return cup.command("replay", game.fixture().id(), games, "--seat", seat, "--stdin")
        .expect(0)
        .out()
        .lines()
        .toList();
  }
}
