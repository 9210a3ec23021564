package kingmaker.arena.testing;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kingmaker.arena.cli.Cli;

/** One new PostgreSQL database, and the processes that work on it. */
public final class TestCluster implements AutoCloseable {
  public final String url = TestPostgres.shared().migrated();
  private final Path dir;
  private final List<RunningJar> processes = new ArrayList<>();

  public TestCluster(Path dir) {
    this.dir = dir;
  }

  public TestTournament cup(Path folder) {
    return TestTournament.at(folder.resolve("cup.toml"), url);
  }

  /** Starts a worker with one slot. It has the password from its environment alone. */
  public RunningJar worker(String name, String heartbeat, Map<String, String> variables)
      throws IOException {
    Map<String, String> environment = new HashMap<>(variables);
    environment.put("KINGMAKER_DB_PASSWORD", TestPostgres.PASSWORD);
    environment.put("XDG_CACHE_HOME", dir.resolve("cache of " + name).toString());
    return start(
        environment,
        "worker",
        "--db=" + TestPostgres.withoutPassword(url),
        "--name=" + name,
        "--concurrency=1",
        "--heartbeat=" + heartbeat);
  }

  public RunningJar coordinator(TestTournament cup) throws IOException {
    return start(Map.of(), "run", cup.file().toString(), "--db", url, "--distributed");
  }

  public RunningJar start(Map<String, String> environment, String... arguments) throws IOException {
    RunningJar process = RunningJar.start(dir, environment, List.of(), List.of(arguments));
    processes.add(process);
    return process;
  }

  public JsonObject row(String worker) {
    return Cli.run("workers", "--db", url, "--format=json")
        .expect(0)
        .json()
        .getAsJsonArray("workers")
        .asList()
        .stream()
        .map(row -> row.getAsJsonObject())
        .filter(row -> row.get("name").getAsString().equals(worker))
        .findAny()
        .orElse(null);
  }

  public void awaitState(String worker, String state) {
    await(
        () -> {
          JsonObject row = row(worker);
          return row != null && row.get("state").getAsString().equals(state);
        });
  }

  /** Returns the games without their workers, having checked that each block has one. */
  public static List<JsonObject> games(TestTournament cup, Object... flags) {
    List<JsonObject> games = cup.games(flags);
    assertThat(
            games.stream()
                .collect(
                    Collectors.groupingBy(
                        game -> game.get("block"),
                        Collectors.mapping(game -> game.remove("worker"), Collectors.toSet())))
                .values())
        .allSatisfy(workers -> assertThat(workers).hasSize(1).doesNotContainNull());
    return games;
  }

  @Override
  public void close() {
    processes.forEach(RunningJar::close);
    for (RunningJar process : processes) {
      assertThat(process.printed()).doesNotContain(TestPostgres.PASSWORD, "\tat ");
    }
  }
}
