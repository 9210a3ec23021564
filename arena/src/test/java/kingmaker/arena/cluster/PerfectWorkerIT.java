package kingmaker.arena.cluster;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.cluster.worker.Worker;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.testing.SmallTables;
import kingmaker.arena.testing.TestCluster;
import kingmaker.arena.testing.TestPostgres;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The small game is a test class, so these workers run in the test's own JVM. */
class PerfectWorkerIT {
  private final List<String> warnings = new CopyOnWriteArrayList<>();

  @TempDir Path dir;

  @Test
  void aWorkerPlaysPerfectFromItsOwnTableOrElseDeclines() throws Exception {
    String url = TestPostgres.shared().migrated();
    String toml =
        "game = '%s'\nrounds = 2\ntime.move_ms = 20000\n".formatted(SmallTables.ID)
            + bots("a")
            + "[[bots]]\nsample = 'perfect'\nerror_chance = 0.25\n";
    String jar = "--games=" + SmallTables.JAR;
    String table = "--table=" + SmallTables.file();
    TestTournament local = new TestTournament(dir, "local.db").write(toml);
    local.run(jar, table).expect(0);
    TestTournament shared = TestTournament.at(local.file(), url);

    Worker without = worker("without", Optional.empty());
    Worker with = worker("with", Optional.of(SmallTables.file()));
    ExecutorService threads = Executors.newCachedThreadPool();
    try {
      Future<Long> declining = threads.submit(() -> without.work(url));
      Future<Cli> run = threads.submit(() -> shared.run(jar, table, "--distributed"));
      await(() -> !warnings.isEmpty());
      Future<Long> playing = threads.submit(() -> with.work(url));
      run.get().expect(0);
      without.stop();
      with.stop();
      assertThat(List.of(declining.get(), playing.get())).containsExactly(0L, 4L);
    } finally {
      without.stop();
      with.stop();
      threads.shutdown();
    }
    assertThat(warnings).singleElement().asString().contains("declines", "kingmaker solve");
    assertThat(TestCluster.games(shared)).isEqualTo(local.games());
  }

  private Worker worker(String name, Optional<Path> table) {
    return new Worker(
        new Worker.Options(
            name,
            1,
            Duration.ofSeconds(5),
            Cores.allowed(),
            dir.resolve(name),
            jars -> GameJars.load(jars).games(),
            table,
            warnings::add));
  }
}
