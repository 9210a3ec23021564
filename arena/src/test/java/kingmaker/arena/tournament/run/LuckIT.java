package kingmaker.arena.tournament.run;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.store.Database;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.testing.TraitGames;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Where chance moves come from, and who can know them. */
class LuckIT {
  private static final String PRIZES =
      "game = 'prizes'\nrounds = 4\noptions.rounds = 50\ntime.move_ms = 20000\n";
  private static final String SECRET = "secret = 'correct horse battery'\n";

  private static String games;

  @TempDir Path dir;

  @BeforeAll
  static void buildGames(@TempDir Path shared) {
    games = "--games=" + TraitGames.buildJar(shared);
  }

  @Test
  void theExampleTournamentOfKuhnPokerIsPlayedWithNoForfeit() throws IOException {
    FileUtils.copyDirectory(
        TraitGames.KUHN.resolve("equilibrium").toFile(), dir.resolve("equilibrium").toFile());
    String toml =
        Files.readString(TraitGames.KUHN.resolve("equilibrium.toml"))
            .replace("rounds = 10000", "rounds = 5");

    assertThat(run("kuhn.db", "time.move_ms = 20000\n" + toml).records())
        .hasSize(10)
        .allMatch(hand -> hand.forfeits().isEmpty());
  }

  @Test
  void bothSeatingsGetTheSameLuckByItsWeightsAndNoOtherBlockDoes() {
    List<GameRecord> played = run("a.db", SECRET + PRIZES + bots("a", "b", "c")).records();

    var byBlock =
        played.stream()
            .collect(groupingBy(game -> game.fixture().block(), mapping(LuckIT::draws, toSet())));
    assertThat(byBlock.values()).hasSize(12).doesNotHaveDuplicates().allMatch(l -> l.size() == 1);
    assertThat(played.stream().flatMap(game -> draws(game).stream()).filter("3"::equals).count())
        .isBetween(240L, 360L);
  }

  @Test
  void onlyAFixedSecretRepeatsARun() {
    String file = PRIZES + bots("a", "b");
    TestTournament fixed = run("a.db", SECRET + file);
    List<List<String>> luck = luck(fixed);

    fixed.run(games, "--restart").expect(0);
    assertThat(luck(fixed)).isEqualTo(luck);
    assertThat(luck(run("b.db", file))).doesNotContainAnyElementsOf(luck(run("c.db", file)));
    String refusal =
        fixed.write("secret = 'another long secret'\n" + file).run(games).expect(2).err();
    assertThat(refusal).contains("secret differs").doesNotContain("horse");
    assertThat(fixed.command("export").expect(0).out()).doesNotContain("horse");
  }

  @Test
  void aResumedBlockKeepsItsLuckAndIsNotPublishedUntilItIsWhole() throws IOException {
    TestTournament cup = run("a.db", PRIZES + bots("a", "b"));
    GameRecord lost = cup.records().get(0);
    try (Database database = Database.open(cup.db().toString())) {
      database
          .games(database.tournaments().get(Optional.empty()))
          .supersede(List.of(lost.fixture().id()));
    }

    cup.command("report", games, "--out", dir.resolve("site")).expect(0);
    assertThat(Files.readString(dir.resolve("site/data/index.js")))
        .contains("[3,2,")
        .doesNotContain("[2,1,");
    cup.run(games).expect(0);
    assertThat(luck(cup)).filteredOn(draws(lost)::equals).hasSize(2);
  }

  @Test
  void aBlockThatIsPlayedAgainGetsNewLuck() {
    TestTournament cup = run("a.db", PRIZES + bots("a", "b"));
    List<List<String>> seen = luck(cup);

    cup.run(games, "--replay-bot", "a").expect(0);

    assertThat(luck(cup)).hasSize(8).doesNotContainAnyElementsOf(seen);
  }

  @Test
  void aKeptProcessPlaysOnlyOneSeatingOfEachBlock() {
    String reportPid =
        "do=options['reply'] = json.dumps(dict(type='move', id=1, move='MOVE',"
            + " info=dict(pid=os.getpid())))";
    String file = "game = 'prizes'\nrounds = 5\noptions.rounds = 1\ntime.move_ms = 20000\n";
    TestTournament cup =
        run("a.db", file + TestBots.entry("a", TestBots.scripted(reportPid)) + bots("b"));

    var byBlock =
        cup.records().stream()
            .collect(
                groupingBy(
                    game -> game.fixture().block(),
                    mapping(
                        game -> game.plies().get(1 + game.fixture().names().indexOf("a")).info(),
                        toSet())));
    assertThat(byBlock.values()).hasSize(5).allMatch(processes -> processes.size() == 2);
    assertThat(byBlock.values().stream().distinct()).as("the same two are kept").hasSize(1);
  }

  private TestTournament run(String database, String toml) {
    TestTournament cup = new TestTournament(dir, database).write(toml);
    cup.run(games, "--concurrency=1").expect(0);
    return cup;
  }

  private static List<List<String>> luck(TestTournament cup) {
    return cup.records().stream()
        .sorted(Comparator.comparingInt(game -> game.fixture().round()))
        .map(LuckIT::draws)
        .toList();
  }

  private static List<String> draws(GameRecord game) {
    return game.moves().stream().filter(move -> Character.isDigit(move.charAt(0))).toList();
  }
}
