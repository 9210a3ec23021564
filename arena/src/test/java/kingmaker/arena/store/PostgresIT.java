package kingmaker.arena.store;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static kingmaker.arena.testing.TestPostgres.PASSWORD;
import static kingmaker.arena.testing.TestPostgres.sql;
import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.TestBots;
import kingmaker.arena.testing.TestPostgres;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What is particular to a database on a server. */
class PostgresIT {
  private static final String PAIR = VALLEY + "rounds = 2\n" + "time.move_ms = 200000\n";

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
  @CsvSource({"99, a newer Kingmaker", "2, an older Kingmaker"})
  void aWorkerNeverChangesTheTablesOfAnotherVersion(String version, String which) {
    String url = TestPostgres.shared().migrated();
    sql(url, "UPDATE kingmaker_schema_history SET version = '" + version + "' WHERE version = '3'");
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
