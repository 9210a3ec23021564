package kingmaker.arena.cluster;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.Phase;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.server.ladder.LadderFixture;
import kingmaker.arena.testing.DialBot;
import kingmaker.arena.testing.ExampleGame;
import kingmaker.arena.testing.FolderGames;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestCluster;
import kingmaker.arena.testing.TestPostgres;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.testing.TraitGames;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tournaments that two workers play, against the same on one machine. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DistributedIT {
  private static final String PATIENT = "time.move_ms = 20000\n";

  @TempDir static Path machines;
  private static TestCluster farm;
  private static int tournaments;

  @TempDir Path dir;

  @BeforeAll
  static void startWorkers() throws IOException {
    farm = new TestCluster(machines);
    farm.worker("one", "5", Map.of("PGPASSWORD", "other", "DB", farm.url));
    farm.worker("two", "5", Map.of());
    farm.awaitState("one", "idle");
    farm.awaitState("two", "idle");
  }

  @AfterAll
  static void stopWorkers() {
    farm.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        VALLEY + "rounds = 8",
        VALLEY + "format = 'swiss'\nrounds = 3",
        VALLEY + "format = 'knockout'\nrounds = 2",
        VALLEY + "format = 'gauntlet'\ngauntlet = 'b'\nrounds = 2",
        "game = 'king-of-the-hill'\nplayers = 3\nrounds = 1\nmax_plies = 100"
      })
  void everyFormatGivesTheGamesOfOneMachine(String settings) {
    assertPlayedAlike(settings + "\n" + PATIENT + bots("a", "b", "c", "d", "e"));
  }

  @Test
  void workersTuneToTheValuesOfOneMachine() throws IOException {
    String bot = DialBot.write(dir.resolve("dial"), DialBot.X) + ":args=given";
    List<Object> tune =
        List.of("tune", bot, "--rounds=16", "--test-rounds=4", "--move-ms=20000", "--format=json");
    Cli local =
        Cli.run(Stream.concat(tune.stream(), Stream.of("--db", dir.resolve("local.db"))).toArray());
    Cli remote =
        Cli.run(
            Stream.concat(tune.stream(), Stream.of("--db", farm.url, "--distributed")).toArray());
    assertThat(remote.expect(0).json()).isEqualTo(local.expect(0).json());
    assertThat(DialBot.notes(TestCluster.games(farm.cup(dir)), "dial:args=given", "args"))
        .containsExactly("given");
  }

  @Test
  void anSprtStopsWhereItWouldOnOneMachine() {
    TestTournament cup =
        assertPlayedAlike(VALLEY + "format = 'sprt'\nsprt.elo1 = 120\n" + PATIENT + bots("a", "b"));
    assertThat(cup.command("standings").expect(0).out()).contains("accepted");
  }

  @Test
  void foldersAreFetchedBuiltAndSandboxed() throws IOException {
    Needs.program("bwrap");
    Needs.program("gcc");
    Path compiled = Files.createDirectories(dir.resolve("bots/in c"));
    Files.copy(Path.of("../bench/steady.c"), compiled.resolve("bot.c"));
    Files.writeString(compiled.resolve("bot.toml"), "language = 'c'\nmain = 'bot.c'");
    Path python = Files.createDirectories(dir.resolve("bots/py"));
    Files.writeString(python.resolve("bot.toml"), "language = 'python'\nmain = 'bot.py'");
    Files.writeString(
        python.resolve("bot.py"),
        LadderFixture.bot(
            "print(os.access('/home', os.F_OK), os.access('.', os.W_OK), file=sys.stderr)"));

    TestTournament cup =
        assertPlayedAlike(
            VALLEY
                + "sandbox = true\nrounds = 2\n"
                + PATIENT
                + "[[bots]]\ndir = 'bots/in c'\n[[bots]]\ndir = 'bots/py'\n");
    assertThat(cup.command("replay", 1).expect(0).out()).contains("False False");
    try (Stream<Path> files = Files.walk(machines)) {
      assertThat(files.filter(file -> file.endsWith("bot") && Files.isExecutable(file)))
          .isNotEmpty();
    }
  }

  @Test
  void anAddedGameGoesAlongForTheSamples() {
    String samples = "[[bots]]\nsample = 'random'\n[[bots]]\nsample = 'mcts'\nnodes = 50\n";
    assertPlayedAlike(
        "game = 'tic-tac-toe'\nrounds = 1\n" + PATIENT + samples,
        "--games=" + ExampleGame.buildJar(dir));
  }

  @Test
  void workersDrawTheLuckOfOneMachineAndAFailingGameStopsTheRun() {
    String games = "--games=" + TraitGames.buildJar(dir);
    String file = "game = 'prizes'\nsecret = 'the same on both'\noptions.rounds = 20\n" + PATIENT;
    TestTournament cup = assertPlayedAlike(file + "rounds = 3\n" + bots("a", "b"), games);

    Cli failed =
        cup.write(name() + file + "options.crash_at = 4\n" + bots("a", "b"))
            .run(games, "--distributed");

    assertThat(failed.status()).isEqualTo(1);
    assertThat(failed.err()).contains("a bug in the rules");
  }

  @Test
  void aGameInAFolderReachesWorkersAndSoDoesAnEdit() {
    Path game = FolderGames.guess(dir);
    String file =
        "game = 'guess'\nsecret = 'the same on both'\nrounds = 3\n" + PATIENT + bots("a", "b");
    TestTournament cup = assertPlayedAlike(file, "--games=" + game);
    FolderGames.edit(game.resolve("game.py"), FolderGames.GUESSING, "return 1 / 0");

    Cli failed = cup.write(name() + file).run("--games", game, "--distributed");

    assertThat(failed.expect(1).err()).contains("in play", "ZeroDivisionError");
  }

  @Test
  void aBotThatIsBrokenEverywhereLosesAsOnOneMachine() throws IOException {
    Path folder = Files.createDirectories(dir.resolve("unbuilt"));
    Files.writeString(folder.resolve("bot.toml"), "build = ['false']\ncommand = ['./bot']");
    TestTournament cup =
        assertPlayedAlike(
            VALLEY
                + "rounds = 1\n"
                + PATIENT
                + bots("a", "b")
                + TestBots.entry("dies", TestBots.scripted("first=sys.exit(3)"))
                + "[[bots]]\ndir = 'unbuilt'\n");
    assertThat(cup.games())
        .filteredOn(game -> game.toString().contains("start-failed"))
        .hasSize(10);
  }

  @Test
  void noBotCanReadThePassword() {
    String spy =
        "first=parent = '/proc/%d/' % os.getppid(); print(os.environ, open(parent +"
            + " 'environ').read(), open(parent + 'cmdline').read(), file=sys.stderr)";
    TestTournament cup = farm.cup(dir);
    cup.write(
        name()
            + VALLEY
            + "rounds = 1\n"
            + bots("a")
            + TestBots.entry("spy", TestBots.scripted(spy)));
    cup.run("--distributed").expect(0);
    assertThat(cup.command("replay", 1).expect(0).out())
        .contains("KINGMAKER_DB_PASSWORD=*****", "--heartbeat=5")
        .doesNotContain(TestPostgres.PASSWORD, "PGPASSWORD=other");
  }

  @Test
  void aWorkerThatLacksSomethingDeclinesAndNoBotLoses() throws Exception {
    Needs.program("bwrap");
    Path folder = Files.createDirectories(dir.resolve("py"));
    Files.writeString(folder.resolve("bot.toml"), "language = 'python'\nmain = 'bot.py'");
    Files.writeString(folder.resolve("bot.py"), LadderFixture.bot("pass"));
    String python = "[[bots]]\nname = 'snake'\ndir = 'py'\n";
    List<String> wrapped = List.of("/bin/sh", "-c", "exec python3 py/bot.py", "py/bot.py");
    try (TestCluster poor = new TestCluster(dir)) {
      poor.worker("bare", "5", Map.of("PATH", dir.resolve("nothing").toString()));
      TestTournament open = poor.cup(dir);
      open.write(
          VALLEY
              + "rounds = 1\n"
              + PATIENT
              + bots("a", "b")
              + python
              + TestBots.entry("wrapped", wrapped));
      TestTournament closed = TestTournament.at(dir.resolve("closed.toml"), poor.url);
      closed.write(VALLEY + "rounds = 1\nsandbox = true\n" + PATIENT + bots("a") + python);
      RunningJar first = poor.coordinator(open);
      RunningJar second = poor.coordinator(closed);

      await(
          () ->
              first
                      .printed()
                      .contains("bare declines, as it cannot start snake: Python 3 is needed")
                  && first.printed().contains("bare declines, as it cannot start wrapped")
                  && second.printed().matches("(?s).*no live worker can play.*bubblewrap.*"));
      await(() -> open.games("--tournament=cup").size() == 2);
      poor.awaitState("bare", "declining");

      poor.worker("full", "5", Map.of());
      first.expect(0);
      second.expect(0);
      assertThat(
              Stream.of("cup", "closed")
                  .flatMap(name -> open.games("--all", "--tournament", name).stream()))
          .hasSize(14)
          .allMatch(game -> game.getAsJsonArray("forfeits").isEmpty());
    }
  }

  @Test
  void aServerHandsOutItsLadderItsChallengesAndItsFinal() throws Exception {
    Needs.program("bwrap");
    try (LadderFixture site = new LadderFixture(dir, farm.url)) {
      Competition cup = site.create("rounds=2", "staff.0.sample=random", "max_plies=30");
      site.upload(cup, "ada", "bot.py", LadderFixture.bot("pass"));
      site.upload(cup, "bob", "bot.py", LadderFixture.bot("0"));
      RunningJar server =
          farm.start(
              Map.of("XDG_CACHE_HOME", dir.toString()),
              "serve",
              "--db",
              farm.url,
              "--port=0",
              "--distributed");
      await(
          () ->
              site.games(cup, Stage.LADDER).size() >= 4
                  && site.services.admin().active(cup).size() == 2);
      assertThat(Cli.run("serve", "--db", farm.url, "--port=0").expect(1).err())
          .contains("another server is using");

      site.services.challenges().request(site.member(cup, "ada"), cup, "random");
      await(() -> site.games(cup, Stage.CHALLENGES).size() == 2);
      site.services.competitions().closeNow(site.organiser, cup);
      await(() -> site.now(cup).phase() == Phase.FINISHED);
      server.signal("INT");
      assertThat(server.expect(0)).doesNotContain("warning");

      assertThat(site.games(cup, Stage.FINAL)).hasSize(4);
      assertThat(Stream.of(Stage.values()).flatMap(stage -> site.games(cup, stage).stream()))
          .allSatisfy(game -> assertThat(game.worker()).isIn("one", "two"))
          .allMatch(game -> game.forfeits().isEmpty());
    }
  }

  private TestTournament assertPlayedAlike(String toml, Object... flags) {
    TestTournament local = new TestTournament(dir, "local.db").write(name() + toml);
    TestTournament shared = farm.cup(dir);
    Cli here = local.run(flags).expect(0);
    Cli there = shared.run(Stream.concat(Stream.of(flags), Stream.of("--distributed")).toArray());

    assertThat(there.expect(0).out()).isEqualTo(here.out());
    List<JsonObject> games = TestCluster.games(shared);
    assertThat(games).isNotEmpty().isEqualTo(local.games());
    return shared;
  }

  private static String name() {
    return "name = 'cup " + ++tournaments + "'\n";
  }
}
