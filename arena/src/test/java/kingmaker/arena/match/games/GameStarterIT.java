package kingmaker.arena.match.games;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.ExampleGame;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.testing.TraitGames;
import org.apache.commons.io.file.PathUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starters for added games. After new-bot, no command here is told where the game is. */
class GameStarterIT {
  private static final Path CONNECT_FOUR = Path.of("../sdk/examples/connect-four");
  private static final Path DILEMMA = Path.of("../sdk/examples/prisoners-dilemma");
  private static final String SLOW = "--move-ms=20000";

  private static Path jars;

  @TempDir Path dir;

  @BeforeAll
  static void buildJars(@TempDir Path shared) throws IOException {
    Needs.program("python3");
    jars = shared;
    TraitGames.buildJar(jars);
    ExampleGame.buildJar(jars);
    try (var library = new JarOutputStream(Files.newOutputStream(jars.resolve("library.jar")))) {
      library.putNextEntry(new ZipEntry("table.txt"));
    }
  }

  @Test
  void javaSearchesAJarGameWithChanceAndSimultaneousMoves() {
    Path bot = newBot("java", "prizes", jars);
    assertThat(bot.resolve("game").toFile().list())
        .as("its own jar and the libraries, but no other game")
        .containsExactlyInAnyOrder("traits.jar", "library.jar");
    passes(bot, "--option", "rounds=3");
    // Only the model knows the score that a move leads to.
    JsonObject answer = ask(bot, "--position", "start 3 grab pass 0.5");
    assertThat(answer.getAsJsonObject("info").get("score").getAsDouble()).isEqualTo(3);
  }

  @Test
  void javaPlaysAGameWithSecretsAndItsReadmeHasTheRules() {
    Path bot = newBot("java", "kuhn-poker", jars);
    passes(bot);
    assertThat(bot.resolve("README.md"))
        .content()
        .contains("# Kuhn poker", "position: J ?", "there is no `turn.state()`")
        .doesNotContain("<!--", "King's Valley", "choose_move");
  }

  @Test
  void pythonSearchesAFolderGameWithItsOptions() {
    Path bot = newBot("python", "connect-four", CONNECT_FOUR);
    JsonObject answer =
        ask(bot, "--option=rows=4", "--option=columns=5", "--position=xxx./ooo./..../..../....");
    assertThat(answer.get("move").getAsString()).isEqualTo("a4");
    assertThat(answer.getAsJsonObject("info").get("score").getAsInt()).isEqualTo(1);
  }

  @Test
  void pythonPlaysSimultaneousMovesFromBothSeatsAndGetsNoSolution() {
    Path bot = newBot("python", "prisoners-dilemma", DILEMMA);
    passes(bot, "--option", "rounds=3");
    assertThat(bot.resolve("game").toFile().list())
        .containsExactlyInAnyOrder("game.toml", "rules.md", "prisoners_dilemma.py");
  }

  @Test
  void javascriptPlaysAnyGame() {
    Needs.program("node");
    Path bot = newBot("js", "prizes", jars);
    passes(bot);
    assertThat(ask(bot).get("position").getAsString())
        .as("after the first draw")
        .matches("start (0.5|3)");
  }

  @Test
  void cppReadsAWholeNumberOptionAndPasses() throws IOException {
    Needs.program("c++");
    Path bot = newBot("cpp", "prisoners-dilemma", DILEMMA);
    Path main = bot.resolve("bot.cpp");
    Files.writeString(
        main,
        Files.readString(main).replace("return 0;", "return turn.setup.numbers.at(\"rounds\");"));
    assertThat(ask(bot, "--option=rounds=7").getAsJsonObject("info").get("score").getAsInt())
        .isEqualTo(7);
    passes(bot, "--option=rounds=2");
  }

  @Test
  void handInsHaveTheModelInTheSandboxWithOrWithoutTheStartersFiles() throws IOException {
    Needs.linux();
    Needs.program("bwrap");
    Path starter = newBot("python", "connect-four", CONNECT_FOUR);
    Path handIns = Files.createDirectory(dir.resolve("hand-ins"));
    PathUtils.copyDirectory(starter, handIns.resolve("whole"));
    Files.copy(starter.resolve("bot.py"), handIns.resolve("alone.py"));
    TestTournament cup =
        new TestTournament(dir, "cup.db")
            .write(
                """
                game = 'connect-four'
                submissions = 'hand-ins'
                rounds = 1
                options = { rows = 4, columns = 4 }
                time.move_ms = 20000
                """);
    cup.run("--games", CONNECT_FOUR).expect(0);
    assertThat(cup.records()).hasSize(2).allMatch(game -> game.forfeits().isEmpty());
    assertThat(cup.run("--games", CONNECT_FOUR, "--dry-run").expect(0).out().lines())
        .filteredOn(line -> line.contains("a copy of the python starter"))
        .hasSize(2);

    Path code = dir.resolve("code");
    Cli.run("export-code", cup.file(), "--games", CONNECT_FOUR, "--out", code).expect(0);
    assertThat(code.resolve("base/python/connect-four/connect_four.py")).exists();
    assertThat(code.resolve("students/whole/connect_four.py")).exists();
    assertThat(code.resolve("students/whole/game")).doesNotExist();
  }

  @Test
  void theGameMustBeClear() {
    Path bot = dir.resolve("bot");
    assertThat(Cli.run("new-bot", "py", bot, "--games", jars).expect(2).err())
        .contains("add --game with kuhn-poker or prizes or tic-tac-toe");
    assertThat(Cli.run("new-bot", "py", bot, "--game", "prizes").expect(2).err())
        .contains("--games PATH");
    assertThat(bot).doesNotExist();
  }

  private Path newBot(String language, String game, Path games) {
    Path bot = dir.resolve("bot");
    Cli.run("new-bot", language, bot, "--game", game, "--games", games).expect(0);
    return bot;
  }

  private static void passes(Path bot, String... options) {
    assertThat(run("check-bot", bot, List.of(options)).out()).contains("PASSED");
  }

  private static JsonObject ask(Path bot, String... options) {
    List<String> words = new ArrayList<>(List.of(options));
    words.add("--format=json");
    return run("ask", bot, words).json();
  }

  private static Cli run(String command, Path bot, List<String> options) {
    return Cli.run(Stream.concat(Stream.of(command, bot, SLOW), options.stream()).toArray())
        .expect(0);
  }
}
