package kingmaker.arena.tournament.run;

import static java.util.stream.Collectors.groupingBy;
import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandIT {
  private static final String HILL = "game = 'king-of-the-hill'\n";

  @TempDir Path dir;
  private TestTournament cup;

  @BeforeEach
  void makeCup() {
    cup = new TestTournament(dir, "games? 100%.db");
  }

  @Test
  void aLimitTooShortForTheBundledBookGetsRandomOpenings() {

    cup.write(VALLEY + "rounds = 1\nmax_plies = 6\noptions.king_swap = true\n" + bots("a", "b"));
    cup.run().expect(0);
    assertThat(cup.games()).hasSize(2).allMatch(game -> game.get("opening_plies").getAsInt() == 4);
  }

  @Test
  void playsBlocksFromTheBookWithSeatsSwapped() {
    Cli run = cup.write(VALLEY + "rounds = 4\n" + bots("Žofia", "李 雷", "c")).run().expect(0);
    assertThat(run.err()).contains("24 games", "100%", "24/24");
    assertThat(run.out()).contains("Žofia", "李 雷", "Elo", "Cross table", "Results by seat");
    List<JsonObject> games = cup.games();
    assertThat(games)
        .map(g -> g.get("id").getAsInt())
        .isEqualTo(IntStream.rangeClosed(1, 24).boxed().toList());
    assertThat(games).allMatch(game -> game.get("opening_plies").getAsInt() == 6);
    assertThat(games.stream().collect(groupingBy(game -> game.get("block"))).values())
        .hasSize(12)
        .allSatisfy(
            block -> {
              assertThat(opening(block.get(0))).isEqualTo(opening(block.get(1)));
              assertThat(seat(block.get(0), 0)).isEqualTo(seat(block.get(1), 1));
              assertThat(seat(block.get(0), 1)).isEqualTo(seat(block.get(1), 0));
            });
    assertThat(cup.command("standings").expect(0).out()).isEqualTo(run.out());
  }

  @Test
  void concurrencyChangesNoGame() {
    String toml =
        VALLEY + "rounds = 3\nopening_plies = 4\nlive_bots = 3\n" + bots("a", "b", "c", "d", "e");
    cup.write(toml).run("--concurrency", 1).expect(0);
    TestTournament crowded = new TestTournament(dir, "crowded.db");
    int many = Runtime.getRuntime().availableProcessors() + 1;
    assertThat(crowded.run("--concurrency", many).expect(0).err())
        .contains("warning: concurrency " + many);
    assertThat(crowded.games()).hasSize(60).isEqualTo(cup.games());
  }

  @Test
  void otherBotsAndTheOrderOfTheFileChangeNoGame() {
    cup.write(VALLEY + "rounds = 2\n" + bots("a", "b")).run().expect(0);
    TestTournament bigger =
        new TestTournament(dir, "bigger.db").write(VALLEY + "rounds = 2\n" + bots("c", "b", "a"));
    bigger.run().expect(0);
    assertThat(unnumbered(bigger.games())).containsAll(unnumbered(cup.games()));
  }

  @Test
  void sameOpeningsGivesEveryGroupOfARoundOneOpening() {
    cup.write(VALLEY + "rounds = 3\nsame_openings = true\n" + bots("a", "b", "c")).run().expect(0);
    assertThat(cup.games().stream().map(RunCommandIT::opening).distinct()).hasSize(3);
    assertThat(cup.games().stream().map(game -> game.get("seeds")).distinct()).hasSize(3);
  }

  @Test
  void saysWhenTheBookRunsOut() throws IOException {
    Files.writeString(dir.resolve("book.txt"), "b1-a2\ne1-e4\n");
    String toml = VALLEY + "openings = 'book.txt'\nrounds = %s\n" + bots("a", "b");
    assertThat(cup.write(toml.formatted(2)).run().expect(0).err()).doesNotContain("run out");
    assertThat(cup.write(toml.formatted(4)).run().expect(0).err()).containsOnlyOnce("run out");
  }

  @ParameterizedTest
  @CsvSource({"3,2,6", "4,6,24"})
  void aGroupGoesThroughEveryOrderRoundTheTable(int players, int rounds, int orders) {
    String[] names = List.of("a", "b", "c", "d").subList(0, players).toArray(String[]::new);
    String settings = "players = %s\nrounds = %s\nmax_plies = 80\n".formatted(players, rounds);
    JsonObject standings =
        cup.write(HILL + settings + bots(names)).run("--format", "json").expect(0).json();
    assertThat(standings.get("games").getAsInt()).isEqualTo(orders);
    assertThat(cup.games())
        .map(game -> game.get("players"))
        .hasSize(orders)
        .doesNotHaveDuplicates();
    assertThat(cup.games()).allMatch(game -> game.get("opening_plies").getAsInt() == 0);
  }

  @Test
  void anOpeningMayCoverAllOfSetup() {
    cup.write(
        HILL
            + "players = 3\nrounds = 1\nopening_plies = 45\nmax_plies = 50\n"
            + bots("a", "b", "c"));
    cup.run().expect(0);
    assertThat(opening(cup.games().get(0)))
        .hasSize(45)
        .allMatch(move -> move.toString().contains("@"));
    assertThat(cup.command("replay", 1).expect(0).out())
        .contains("45. " + seat(cup.games().get(0), 2) + " (seat 2)", "Ranks:");
  }

  @Test
  void aBotThatCannotStartIsNamedOnceAndTheRunGoesOn() {
    cup.write(
        VALLEY
            + "rounds = 2\n"
            + bots("a", "b")
            + TestBots.entry("ghost", List.of("no-such-program")));
    Cli run = cup.run("--format", "json").expect(0);
    assertThat(run.err()).containsOnlyOnce("ghost cannot start").contains("no-such-program");
    JsonObject last = run.json().getAsJsonArray("standings").get(2).getAsJsonObject();
    assertThat(last.get("name").getAsString()).isEqualTo("ghost");
    assertThat(List.of(last.get("losses").getAsInt(), last.get("forfeits").getAsInt()))
        .containsOnly(8);
  }

  @Test
  void aBotsTextCannotControlTheTerminal() {
    String red = "do=print('\\x1b[31mred', file=sys.stderr); 1/0";
    cup.write(
        VALLEY + "rounds = 1\n" + bots("a\u001b[2J") + TestBots.entry("b", TestBots.scripted(red)));
    Cli run = cup.run().expect(0);
    String shown = run.out() + run.err() + cup.command("replay", 1).expect(0).out();
    assertThat(shown).contains("\\u001b[31mred", "a\\u001b[2J", "(crash)").doesNotContain("\u001b");
  }

  @Test
  void aDryRunCountsAndTouchesNothing() {
    cup.write(VALLEY + "rounds = 500000\nconcurrency = 1\n[time]\nmove_ms = 80\n" + bots("a", "b"));
    JsonObject plan = cup.run("--dry-run", "--format", "json").expect(0).json();
    assertThat(plan.get("games").getAsLong()).isEqualTo(1_000_000);
    assertThat(plan.get("longest_seconds").getAsLong()).isEqualTo(1_000_000L * 200 * 100 / 1000);
    assertThat(cup.db()).doesNotExist();
  }

  @Test
  void everyShippedTournamentFileIsSound() throws IOException {
    try (var files = Files.list(Path.of("../tournaments"))) {
      assertThat(files.filter(file -> file.toString().endsWith(".toml")))
          .hasSizeGreaterThanOrEqualTo(4)
          .allSatisfy(
              file ->
                  assertThat(Cli.run("run", file, "--dry-run").expect(0).out()).contains("games"));
    }
  }

  private static String seat(JsonObject game, int seat) {
    return game.getAsJsonArray("players").get(seat).getAsString();
  }

  private static List<?> opening(JsonObject game) {
    return game.getAsJsonArray("moves").asList().subList(0, game.get("opening_plies").getAsInt());
  }

  private static List<JsonObject> unnumbered(List<JsonObject> games) {
    games.forEach(game -> game.keySet().removeAll(List.of("id", "block")));
    return games;
  }
}
