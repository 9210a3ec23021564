package kingmaker.arena.store;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.testing.TestPostgres.PASSWORD;
import static kingmaker.arena.testing.TestPostgres.sql;
import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestPostgres;
import kingmaker.arena.testing.TestProxy;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is particular to a database on a server. */
class PostgresIT {
  private static final String PAIR = VALLEY + "rounds = 2\n" + "time.move_ms = 200000\n";

  private static final String LOCK_HOLDER =
      "SELECT pid FROM pg_locks WHERE locktype = 'advisory' AND database ="
          + " (SELECT oid FROM pg_database WHERE datname = current_database())";

  @TempDir Path dir;

  private TestTournament cup(String url) {
    return TestTournament.at(dir.resolve("cup.toml"), url).write(PAIR + bots("a", "b"));
  }

  @Test
  void readingCreatesNoTablesAndRunningDoes() {
    TestTournament cup = cup(TestPostgres.shared().blank());
    assertThat(cup.command("standings").expect(2).err()).contains("is empty");
    assertThat(tables(cup)).isEqualTo("0");

    cup.run().expect(0);
    assertThat(cup.games()).hasSize(4).noneMatch(game -> game.has("worker"));
  }

  @Test
  void anotherProgramsTablesAreLeftAndASchemaOfItsOwnWorks() {
    TestTournament cup = cup(TestPostgres.shared().blank());
    sql(
        cup.location().toString(),
        "CREATE TABLE flyway_schema_history (x INT); CREATE SCHEMA arena2");
    assertThat(cup.run().expect(2).err()).contains("is not a Kingmaker database");
    assertThat(tables(cup)).isEqualTo("1");
    assertThat(cup(cup.location() + "&currentSchema=absent").run().expect(2).err())
        .contains("has no schema");

    cup(cup.location() + "&currentSchema=arena2").run().expect(0);
    assertThat(sql(cup.location().toString(), "SELECT count(*) FROM arena2.game")).isEqualTo("4");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "CREATE FUNCTION one() RETURNS INT AS 'SELECT 1' LANGUAGE SQL",
        "CREATE VIEW one AS SELECT 1",
        "CREATE TYPE mood AS ENUM ('calm')"
      })
  void aSchemaWithOtherObjectsThanTablesIsRefusedToo(String object) {
    TestTournament cup = cup(TestPostgres.shared().blank());
    sql(cup.location().toString(), object);
    assertThat(cup.run().expect(2).err())
        .contains("is not a Kingmaker database", "currentSchema=NAME")
        .doesNotContain("Exception");
    assertThat(tables(cup)).isEqualTo("0");
  }

  @Test
  void aDamagedHistoryOfMigrationsIsExplained() {
    String url = TestPostgres.shared().migrated();
    sql(url, "DELETE FROM kingmaker_schema_history WHERE version <> '1'");
    sql(url, "UPDATE kingmaker_schema_history SET checksum = 1");
    assertThat(cup(url).run().expect(1).err())
        .contains("cannot bring the tables", "checksum")
        .doesNotContain("Exception", PASSWORD);
  }

  @Test
  void aLockIsTakenBackFromItsOwnSessionAfterANetworkOutage() throws IOException {
    String url = TestPostgres.shared().migrated();
    try (TestProxy network = new TestProxy(url);
        Database database = Database.open(network.url());
        Database other = Database.open(url)) {
      database.claimForServer();
      String before = sql(url, LOCK_HOLDER);
      network.cut();
      network.restore();
      await(() -> !before.equals(Objects.requireNonNullElse(sql(url, LOCK_HOLDER), before)));
      new DatabaseRetry(UserLog.SILENT, new CancellationToken())
          .run(() -> database.atomically(() -> {}));
      assertThatThrownBy(other::claimForServer).hasMessageContaining("another server is using");
    }
  }

  @Test
  void aLockThatAnotherProcessTookDuringAnOutageStopsTheFirst() throws IOException {
    String url = TestPostgres.shared().migrated();
    try (TestProxy network = new TestProxy(url);
        Database database = Database.open(network.url());
        Database other = Database.open(url)) {
      database.claimForServer();
      network.cut();
      sql(url, "SELECT pg_terminate_backend((" + LOCK_HOLDER + "))");
      await(() -> sql(url, LOCK_HOLDER) == null);
      other.claimForServer();
      network.restore();
      await(
          () ->
              String.valueOf(catchThrowable(() -> database.atomically(() -> {})))
                  .contains("took this one's place"));
    }
  }

  @Test
  void theJobQueuesOwnErrorsAreReported() {
    String url = TestPostgres.shared().migrated();
    sql(url, "ALTER TABLE scheduled_tasks RENAME TO elsewhere");
    List<String> warnings = new CopyOnWriteArrayList<>();
    WorkerTable.Identity worker = new WorkerTable.Identity(1, "a", 1, Duration.ofSeconds(4));
    try (Database database = Database.open(url)) {
      SchedulerErrors errors = SchedulerErrors.reportTo(warnings::add, database.name());
      JobQueue.Subscription jobs =
          new JobQueue(database).take(worker, InstantSource.system(), job -> true);
      try (errors;
          jobs) {
        await(() -> !warnings.isEmpty());
      }
    }
    assertThat(warnings).singleElement().asString().contains("job queue failed", "scheduled_tasks");
  }

  @ParameterizedTest
  @CsvSource({"99, a newer Kingmaker", "2, an older Kingmaker"})
  void aWorkerNeverChangesTheTablesOfAnotherVersion(String version, String which) {
    String url = TestPostgres.shared().migrated();
    sql(
        url,
        "UPDATE kingmaker_schema_history SET version = '" + version + "' WHERE version <> '1'");
    assertThat(Cli.run("worker", "--db", url).expect(2).err()).contains("refused", which);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "sesame-7 | sesame-7x | 2 | turns this user away",
        "/test | /absent | 2 | Make it with createdb",
        "&password | &x&password | 2 | HOST:5432/DATABASE?user=NAME. A password is best",
        ":postgresql: | :mysql: | 2 | a SQLite file, or a URL such as",
        "jdbc:postgresql:// | host= | 2 | a SQLite file, or a URL such as",
        "127.0.0.1: | 127.0.0.1:x | 2 | not of the form"
      })
  void aWrongUrlIsExplainedWithoutItsPassword(String part, String typo, int status, String cure) {
    String url = TestPostgres.shared().blank().replace(part, typo);
    Cli failed = Cli.run("standings", "--db", url, "--verbose");
    assertThat(failed.status()).isEqualTo(status);
    assertThat(failed.err()).contains(cure).doesNotContain(PASSWORD);
    assertThat(Cli.run("standings", url).expect(2).err()).doesNotContain(PASSWORD);
  }

  @Test
  void distributingNeedsAServer() {
    TestTournament file = new TestTournament(dir, "games.db").write(PAIR + bots("a", "b"));
    for (Cli refused :
        List.of(
            file.run("--distributed"),
            file.command("serve", "--distributed"),
            file.command("worker"),
            file.command("workers"))) {
      assertThat(refused.expect(2).err()).contains("needs PostgreSQL");
    }
    assertThat(file.db()).doesNotExist();
  }

  @Test
  void aRunOnOneMachineLosesNoGameToACrashOfTheServer() throws IOException {
    Path gate = dir.resolve("gate");
    Path turns = dir.resolve("turns");
    TestTournament cup = cup(TestPostgres.shared().migrated());
    cup.write(
        PAIR
            + bots("a")
            + TestBots.entry("b", TestBots.scripted("gate=" + gate, "turns=" + turns)));
    CompletableFuture<Cli> run = CompletableFuture.supplyAsync(() -> cup.run("--concurrency=1"));
    await(() -> Files.exists(turns));
    TestPostgres.shared().crash();
    try {
      Files.createFile(gate);
      await(() -> TestBots.noted(turns).size() > 3);
    } finally {
      TestPostgres.shared().start();
    }
    run.join().expect(0);
    assertThat(cup.games("--all")).hasSize(4);
  }

  @Test
  void aCopyThereAndBackHasEveryGameAndLogAndGoesOn() {
    String noisy = "do=print('nul \\0 王', file=sys.stderr)";
    String entries = bots("a") + TestBots.entry("b", TestBots.scripted(noisy));
    TestTournament file = new TestTournament(dir, "games.db").write(PAIR + entries);
    file.run().expect(0);
    file.run("--replay-bot", "a").expect(0);
    TestTournament server = TestTournament.at(file.file(), TestPostgres.shared().blank());
    TestTournament back = new TestTournament(dir, "back.db");

    assertThat(copy(file, server).expect(0).out())
        .contains("1 tournament, 8 games")
        .doesNotContain(PASSWORD);
    assertThat(copy(file, server).expect(2).err()).contains("already has tournaments");
    assertThat(server.command("replay", 1).expect(0).out()).contains("nul ", " 王");
    assertThat(server.command("backup", back.db()).expect(0).out()).doesNotContain(PASSWORD);
    for (TestTournament copy : List.of(server, back)) {
      assertThat(copy.command("export", "--all").out())
          .isEqualTo(file.command("export", "--all").out());
    }

    file.write(PAIR + entries + bots("c"));
    for (TestTournament each : List.of(file, server, back)) {
      each.run().expect(0);
      assertThat(each.games("--all")).hasSize(16).isEqualTo(file.games("--all"));
    }
  }

  private static Cli copy(TestTournament from, TestTournament to) {
    return Cli.run("copy", "--from", from.location(), "--to", to.location());
  }

  private static String tables(TestTournament cup) {
    return sql(
        cup.location().toString(), "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'");
  }
}
