package kingmaker.arena.tournament.run;

import static kingmaker.arena.testing.TestBots.entry;
import static kingmaker.arena.testing.TestBots.noted;
import static kingmaker.arena.testing.TestBots.scripted;
import static kingmaker.arena.testing.TestBots.state;
import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestTournament;
import org.awaitility.Awaitility;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What befalls an arena from outside: signals, a second run, a full disk. */
class InterruptionIT {
  private static final String ONE_GAME_AT_A_TIME =
      VALLEY + "rounds = 1\nconcurrency = 1\nmax_plies = 8\n";

  @TempDir Path dir;
  private TestTournament cup;
  private Path gate;
  private Path turns;

  @BeforeEach
  void makeCup() {
    cup = new TestTournament(dir, "games.db");
    gate = dir.resolve("gate");
    turns = dir.resolve("turns");
  }

  @Test
  void killedAgainAndAgainItEndsWithTheGamesOfAnUnbrokenRun() throws Exception {
    List<String> slowed = List.of(TestBots.steady().get(0), "300");
    cup.write(VALLEY + "rounds = 120\n" + bots("a", "b") + entry("c", slowed));
    List<JsonObject> seen = List.of();
    for (int kill = 0; kill < 3; kill++) {
      int before = seen.size();
      try (RunningJar run = RunningJar.start(cup)) {
        await(() -> cup.command("export").jsonLines().size() > before || !run.process().isAlive());
        seen = cup.games();
      }
      assertThat(cup.games()).containsAll(seen);
      seen = cup.games();
      assertThat(kill > 0 || seen.size() < 720).isTrue();
    }
    cup.run().expect(0);
    TestTournament unbroken = new TestTournament(dir, "unbroken.db");
    unbroken.run().expect(0);
    assertThat(cup.games("--all")).hasSize(720).isEqualTo(unbroken.games());
  }

  @Test
  void ctrlCEndsEveryProcessAndBlamesNoBot() throws Exception {
    Path pids = dir.resolve("pids");
    cup.write(
        ONE_GAME_AT_A_TIME
            + "time.move_ms = 600000\n"
            + bots("a", "b")
            + entry(
                "stuck",
                scripted(
                    "pids=" + pids, "first=start_orphan()", "turns=" + turns, "gate=" + gate)));
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> !noted(turns).isEmpty());
      run.signal("INT");
      assertThat(run.expect(1)).contains("interrupted, with 2 games stored");
    }
    assertThat(noted(pids)).hasSize(2).allMatch(pid -> state(pid) == 'X');
    assertThat(cup.games("--all")).hasSize(2).allMatch(InterruptionIT::hasNoForfeit);
  }

  @Test
  void killedOutrightItLeavesNoBotPausedOrRunning() throws Exception {
    Path stuck = dir.resolve("stuck");
    Path waiting = dir.resolve("waiting");
    Path heard = dir.resolve("heard");
    cup.write(
        ONE_GAME_AT_A_TIME
            + "time.move_ms = 600000\n"
            + entry("stuck", scripted("pids=" + stuck, "turns=" + turns, "gate=" + gate))
            + entry("waiting", scripted("pids=" + waiting, "heard=" + heard)));
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> !noted(turns).isEmpty() && state(noted(waiting).get(0)) == 'T');
      run.signal("KILL");
    }
    await(() -> state(noted(stuck).get(0)) == 'X' && state(noted(waiting).get(0)) == 'X');
    assertThat(noted(heard)).endsWith("EOF");
  }

  @Test
  void anAnswerThatWaitsWhileTheArenaIsStoppedIsOnTimeAndNotCharged() throws Exception {
    Path answers = dir.resolve("answers");
    cup.write(gated("answers=" + answers));
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> !noted(turns).isEmpty());
      run.signal("STOP");
      Files.createFile(gate);
      await(() -> !noted(answers).isEmpty());
      Thread.sleep(1500);
      run.signal("CONT");
      run.expect(0);
    }
    assertThat(cup.games()).hasSize(2).allMatch(InterruptionIT::hasNoForfeit);
    JsonObject game = cup.command("export").jsonLines().get(0);
    assertThat(game.getAsJsonArray("times_ms").get(6).getAsDouble()).isLessThan(1000);
  }

  @Test
  void aStallLongerThanTheAllowanceCostsAWaitingBotNeitherTheGameNorItsProcess() throws Exception {
    cup.write(gated("sleep=0"));
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> !noted(turns).isEmpty());
      run.signal("STOP");
      Thread.sleep(1200);
      run.signal("CONT");
      Thread.sleep(50);
      Files.createFile(gate);
      run.expect(0);
    }
    assertThat(cup.games("--all")).hasSize(2).allMatch(InterruptionIT::hasNoForfeit);
    assertThat(Set.copyOf(noted(turns))).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource({"hangs,timeout", "never-flushes,start-failed"})
  void aBotThatNeverAnswersForfeitsThoughTheArenaKeepsStalling(String habit, String cause)
      throws Exception {
    cup.write(
        ONE_GAME_AT_A_TIME
            + "time.move_ms = 300\ntime.startup_ms = %s\n"
                .formatted(cause.equals("timeout") ? 20_000 : 500)
            + entry("hung", TestBots.unruly(habit))
            + bots("b"));
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> run.process().children().findAny().isPresent());
      String stall =
          "while kill -s STOP $0; do sleep 0.11; kill -s CONT $0; sleep 0.1; done 2>/dev/null";
      TestBots.output("sh", "-c", stall, Long.toString(run.process().pid()));
      assertThat(run.expect(0)).contains("hung");
    }
    assertThat(cup.games())
        .hasSize(2)
        .allSatisfy(
            game -> {
              assertThat(game.get("reason").getAsString()).isEqualTo("forfeit");
              assertThat(game.getAsJsonArray("forfeits").toString()).contains(cause);
            });
  }

  @Test
  void aSecondRunOfOneTournamentIsTurnedAwayWhileStandingsStillRead() throws Exception {
    cup.write(gated("sleep=0").replace("move_ms = 1000", "move_ms = 600000"));
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> !noted(turns).isEmpty());
      assertThat(cup.run().expect(1).err()).contains("another run is already playing");
      assertThat(
              cup.command("standings", "--format", "json").expect(0).json().get("games").getAsInt())
          .isZero();
      Files.createFile(gate);
      run.expect(0);
    }
    assertThat(cup.games("--all")).hasSize(2);
  }

  @Test
  void aDiskThatTakesNoMoreEndsTheRunCleanlyAndItResumes() throws Exception {
    cup.write(
        VALLEY
            + "rounds = 100\nconcurrency = 1\nmax_plies = 8\n"
            + bots("a")
            + entry("wordy", scripted("do=print('x' * 30000, file=sys.stderr)", "sleep=0.003")));
    try (RunningJar run =
        RunningJar.start(cup, Needs.program("prlimit").toString(), "--fsize=3000000")) {
      assertThat(run.expect(1)).contains("the disk is full", "run it again");
    }
    assertThat(cup.games()).hasSizeLessThan(200);
    cup.run().expect(0);
    assertThat(cup.games("--all")).hasSize(200).allMatch(InterruptionIT::hasNoForfeit);
  }

  @Test
  void aSignalDuringABuildEndsTheBuild() throws Exception {
    Path folder = Files.createDirectory(dir.resolve("slow"));
    Files.writeString(
        folder.resolve("bot.toml"),
        "build = ['sh', '-c', 'echo $$ > ../pid; exec sleep 600']\ncommand = 'true'");
    cup.write(VALLEY + bots("a") + "[[bots]]\ndir = 'slow'");
    try (RunningJar run = RunningJar.start(cup)) {
      await(() -> !noted(dir.resolve("pid")).isEmpty());
      run.process().destroy();
      assertThat(run.expect(1)).contains("was interrupted");
    }
    await(() -> state(noted(dir.resolve("pid")).get(0)) == 'X');
  }

  /** A bot with a second a move, which answers only once the gate exists. */
  private String gated(String option) {
    return ONE_GAME_AT_A_TIME
        + "time.move_ms = 1000\n"
        + entry("gated", scripted("turns=" + turns, "gate=" + gate, option))
        + bots("b");
  }

  private static boolean hasNoForfeit(JsonObject game) {
    return game.getAsJsonArray("forfeits").isEmpty();
  }

  private static void await(Callable<Boolean> condition) {
    Awaitility.await()
        .pollInterval(Duration.ofMillis(20))
        .atMost(Duration.ofMinutes(1))
        .until(condition);
  }
}
