package kingmaker.arena.cluster;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestCluster;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Bots that start on some machines only. Each worker's name is in its bots' {@code $MACHINE}. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class UnequalWorkersIT {
  private static final String RULES = VALLEY + "max_plies = 10\ntime.move_ms = 20000\n";

  @TempDir static Path machines;
  private static TestCluster farm;
  private static RunningJar left;

  @TempDir Path dir;

  @BeforeAll
  static void startWorkers() throws IOException {
    farm = new TestCluster(machines);
    left = farm.worker("left", "5", Map.of("MACHINE", "left"));
    farm.worker("right", "5", Map.of("MACHINE", "right"));
    farm.awaitState("left", "idle");
    farm.awaitState("right", "idle");
  }

  @AfterAll
  static void stopWorkers() {
    farm.close();
  }

  @Test
  void eachPlaysItsShareOfAJobThatNeitherCanPlayWhole() throws IOException {
    TestTournament cup =
        cup(
            "shares",
            "format = 'gauntlet'\ngauntlet = 'a'\nrounds = 60\n"
                + bots("a")
                + bot("lefty", "test \"$MACHINE\" != right")
                + bot("righty", "test \"$MACHINE\" != left"));

    cup.run("--distributed").expect(0);
    assertThat(cup.records())
        .hasSize(240)
        .allMatch(game -> game.forfeits().isEmpty())
        .allMatch(game -> game.fixture().names().contains(game.worker() + "y"));
  }

  @Test
  void aWorkerThatBreaksInMidRunCostsNoBotAGame() throws IOException {
    // The right one waits, so that the left one is sure to get a job.
    String onlyOnceOnTheLeft =
        "if test $MACHINE = right; then until test -e %1$s; do sleep 0.02; done; else mkdir logs/once || ! touch %1$s; fi"
            .formatted(ShellWords.quote(dir.resolve("broke").toString()));
    TestTournament cup = cup("breaks", "rounds = 20\n" + bots("a") + bot("b", onlyOnceOnTheLeft));
    cup.write(Files.readString(cup.file()) + "fresh_process = true\n");

    cup.run("--distributed").expect(0);
    assertThat(cup.records()).hasSize(40).allMatch(game -> game.forfeits().isEmpty());
    assertThat(left.printed()).contains("declines jobs, as it cannot start b");
  }

  @Test
  void callingAJobOffEndsItsBuild() throws Exception {
    Path folder = Files.createDirectory(dir.resolve("slow"));
    Path pid = dir.resolve("pid");
    Files.writeString(
        folder.resolve("bot.toml"),
        "build = ['sh', '-c', 'echo $$ > \"%s\"; exec sleep 600']\ncommand = ['./bot']"
            .formatted(pid));
    TestTournament cup = cup("slow", "rounds = 1\n" + bots("a") + "[[bots]]\ndir = 'slow'\n");
    try (RunningJar run = farm.coordinator(cup)) {
      await(() -> !TestBots.noted(pid).isEmpty());
      run.signal("INT");
      run.expect(1);
    }
    await(() -> TestBots.state(TestBots.noted(pid).get(0)) == 'X');
  }

  private TestTournament cup(String name, String toml) {
    return farm.cup(dir).write("name = '" + name + "'\n" + RULES + toml);
  }

  /** Returns a bot with an empty folder for logs, which starts where a shell condition holds. */
  private String bot(String name, String condition) throws IOException {
    Path folder = Files.createDirectories(dir.resolve(name).resolve("logs")).getParent();
    Files.writeString(folder.resolve("condition"), condition);
    String script = "test -d logs && . ./condition && exec " + ShellWords.join(TestBots.steady());
    return TestBots.entry(name, List.of("sh", "-c", script)) + "dir = '" + name + "'\n";
  }
}
