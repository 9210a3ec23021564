package kingmaker.arena.cluster.worker;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.FutureTask;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.testing.RunningJar;
import kingmaker.arena.testing.TestCluster;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class JobRunnerIT {
  @TempDir Path dir;

  @Test
  void aWorkerThatRunsOutOfMemoryDeclinesAndEveryoneIsTold() throws Exception {
    try (TestCluster farm = new TestCluster(dir)) {
      List<String> warnings = new CopyOnWriteArrayList<>();
      Worker worker =
          new Worker(
              new Worker.Options(
                  "small",
                  1,
                  Duration.ofSeconds(5),
                  Cores.allowed(),
                  dir.resolve("cache"),
                  jars -> {
                    throw new OutOfMemoryError("Java heap space");
                  },
                  Optional.empty(),
                  warnings::add));
      FutureTask<Long> working = new FutureTask<>(() -> worker.work(farm.url));
      Threads.daemon("worker", working);
      try {
        RunningJar run =
            farm.coordinator(
                farm.cup(dir)
                    .write(TestTournament.VALLEY + "rounds = 1\n" + TestTournament.bots("a", "b")));
        await(() -> run.printed().contains("ran out of memory"));
        farm.awaitState("small", "declining");
        assertThat(farm.row("small").get("note").getAsString()).contains("-Xmx");
        assertThat(warnings).singleElement().asString().contains("declines", "ran out of memory");
      } finally {
        worker.stop();
      }
      assertThat(working.get()).isZero();
    }
  }
}
