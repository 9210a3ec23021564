package kingmaker.arena.cluster;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestCluster;
import kingmaker.arena.testing.TestPostgres;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each fault strikes while a bot is held in mid-game, so it lands there on any machine. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerFaultsIT {
  private static final String QUICK = "0.25";

  @TempDir static Path tournament;
  private static List<JsonObject> onOneMachine;

  @TempDir Path dir;
  private TestCluster farm;
  private TestTournament cup;

  @BeforeAll
  static void playOnOneMachine() throws IOException {
    Files.copy(Path.of("src/test/resources/cluster/held.py"), tournament.resolve("held.py"));
    List<String> bot = List.of(TestBots.python(), "-S", "held.py");
    TestTournament local =
        new TestTournament(tournament, "local.db")
            .write(
                TestTournament.VALLEY
                    + "rounds = 6\nmax_plies = 30\ntime.move_ms = 200000\n"
                    + TestBots.entry("x", bot)
                    + TestBots.entry("y", bot));
    local.run().expect(0);
    onOneMachine = local.games();
  }

  @BeforeEach
  void openFarm() {
    farm = new TestCluster(dir);
    cup = farm.cup(tournament);
  }

  @AfterEach
  void closeFarm() {
    farm.close();
  }

  @Test
  void aKilledWorkersJobGoesToAnother() throws Exception {
    RunningJar first = heldWorker("a", "");
    RunningJar run = farm.coordinator(cup);
    heldSeed("a");
    await(() -> cup.games().size() == 2);
    assertThat(farm.row("a").get("state").getAsString()).isEqualTo("playing");
    int said = run.printed().length();
    first.close();

    await(() -> run.printed().indexOf("no worker is alive", said) > 0);
    farm.awaitState("a", "lost");
    farm.worker("b", QUICK, Map.of());
    run.expect(0);
    assertThat(cup.games())
        .filteredOn(game -> game.get("worker").getAsString().equals("a"))
        .hasSize(2);
    assertEachGameIsStoredOnce();
  }

  @Test
  void aWorkerThatThawsAfterItsJobWasGivenAwayAddsNothingTwice() throws Exception {
    RunningJar frozen = heldWorker("a", "");
    CompletableFuture<Cli> run = CompletableFuture.supplyAsync(() -> cup.run("--distributed"));
    String seed = heldSeed("a");
    frozen.signal("STOP");
    heldWorker("b", seed);
    assertThat(heldSeed("b")).as("the game that b took over").isEqualTo(seed);

    Files.delete(dir.resolve("a"));
    frozen.signal("CONT");
    farm.awaitState("a", "idle");
    Files.delete(dir.resolve("b"));
    run.join().expect(0);
    assertEachGameIsStoredOnce();
    frozen.signal("TERM");
    assertThat(frozen.expect(0)).contains("Left, after");
    assertThat(farm.row("a").get("state").getAsString()).isEqualTo("left");
  }

  @Test
  void whatWorkersFinishWhileTheCoordinatorIsDeadIsKept() throws Exception {
    RunningJar worker = heldWorker("a", "");
    RunningJar run = farm.coordinator(cup);
    heldSeed("a");
    run.close();
    Files.delete(dir.resolve("a"));
    await(() -> TestPostgres.sql(farm.url, "SELECT count(*) FROM scheduled_tasks").equals("0"));
    int stored = cup.games().size();
    String waiting = TestPostgres.sql(farm.url, "SELECT count(*) FROM handed_block");
    assertThat(Integer.parseInt(waiting)).isPositive();
    worker.signal("STOP");

    CompletableFuture<Cli> again = CompletableFuture.supplyAsync(() -> cup.run("--distributed"));
    await(() -> cup.games().size() == stored + 2 * Integer.parseInt(waiting));
    worker.signal("CONT");
    again.join().expect(0);
    assertEachGameIsStoredOnce();
  }

  @Test
  void aRunWaitsOutACrashOfPostgresAndKeepsItsClaim() throws Exception {
    RunningJar worker = heldWorker("a", "");
    RunningJar run = farm.coordinator(cup);
    heldSeed("a");
    TestPostgres.shared().crash();
    try {
      Files.delete(dir.resolve("a.seed"));
      Files.writeString(dir.resolve("a"), seedOf(onOneMachine.get(onOneMachine.size() - 1)));
      await(
          () ->
              run.printed().contains("cannot reach") && worker.printed().contains("cannot reach"));
    } finally {
      TestPostgres.shared().start();
    }
    heldSeed("a");
    String locks = "SELECT count(*) FROM pg_locks WHERE locktype = 'advisory'";
    await(() -> TestPostgres.sql(farm.url, locks).equals("1"));
    assertThat(cup.run("--distributed").expect(1).err()).contains("another run is already");

    Files.delete(dir.resolve("a"));
    assertThat(run.expect(0)).contains("The database is back.");
    assertEachGameIsStoredOnce();
  }

  @Test
  void ctrlCCallsTheJobsOffAndAnotherVersionsWorkerIsRefused() throws Exception {
    RunningJar worker = heldWorker("a", "");
    RunningJar run = farm.coordinator(cup);
    heldSeed("a");
    run.signal("INT");
    assertThat(run.expect(1)).contains("interrupted, with 2 games stored");
    await(() -> worker.process().descendants().noneMatch(WorkerFaultsIT::isBot));
    assertThat(TestPostgres.sql(farm.url, "SELECT count(*) FROM scheduled_tasks")).isEqualTo("0");

    TestPostgres.sql(farm.url, "INSERT INTO handout (tournament, version) VALUES ('new', '9+1')");
    assertThat(worker.expect(2)).contains("this worker is refused", "a coordinator is 9+1");
    assertThat(Cli.run("workers", "--db", farm.url).expect(0).out()).contains("refused", "9+1");

    cup.run().expect(0);
    assertThat(cup.games("--all")).hasSameSizeAs(onOneMachine);
  }

  @Test
  void aBotLargerThanTheHeapIsSentAndPlayed() throws Exception {
    Path bot = Files.createDirectory(dir.resolve("large"));
    Files.copy(tournament.resolve("held.py"), bot.resolve("held.py"));
    Files.writeString(bot.resolve("bot.toml"), "language = 'python'\nmain = 'held.py'\n");
    try (RandomAccessFile weights = new RandomAccessFile(bot.resolve("weights").toFile(), "rw")) {
      weights.setLength(64 << 20);
    }
    TestTournament large =
        farm.cup(dir)
            .write(
                TestTournament.VALLEY
                    + "rounds = 1\nmax_plies = 10\ntime.move_ms = 200000\n"
                    + "[[bots]]\nname = 'x'\ndir = 'large'\n[[bots]]\nname = 'y'\ndir = 'large'\n");
    Map<String, String> smallHeap = Map.of("JAVA_TOOL_OPTIONS", "-Xmx48m");
    farm.worker("a", "5", smallHeap);
    farm.start(smallHeap, "run", large.file().toString(), "--db", farm.url, "--distributed")
        .expect(0);
    assertThat(large.games())
        .hasSize(2)
        .allMatch(game -> game.getAsJsonArray("forfeits").isEmpty());
  }

  private static boolean isBot(ProcessHandle process) {
    return process.info().commandLine().orElse("").contains("held.py");
  }

  private RunningJar heldWorker(String name, String seed) throws IOException {
    Path hold = Files.writeString(dir.resolve(name), seed);
    return farm.worker(name, QUICK, Map.of("HOLD", hold.toString()));
  }

  private String heldSeed(String worker) throws IOException {
    Path note = dir.resolve(worker + ".seed");
    await(() -> Files.exists(note));
    return Files.readString(note);
  }

  private static String seedOf(JsonObject game) {
    return game.getAsJsonArray("seeds").get(0).getAsString();
  }

  private void assertEachGameIsStoredOnce() {
    assertThat(TestCluster.games(cup, "--all")).isEqualTo(onOneMachine);
  }
}
