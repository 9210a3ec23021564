package kingmaker.arena.store;

import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.Statement;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.testing.TestTournament;
import kingmaker.sdk.game.Games;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupCommandIT {
  @TempDir Path dir;
  private TestTournament cup;

  @BeforeEach
  void playCup() {
    cup = new TestTournament(dir, "games.db").write(VALLEY + "rounds = 1\n" + bots("a", "b"));
    cup.run().expect(0);
  }

  private static Cli backup(Path from, Path to) {
    return Cli.run("backup", "--db", from, to);
  }

  @Test
  void theCopyHasTheSameGamesAndReplacesNothing() throws IOException {
    TestTournament copy = new TestTournament(dir, "copy.db");
    backup(cup.db(), copy.db()).expect(0);
    assertThat(copy.games()).hasSize(2).isEqualTo(cup.games());

    Path notes = Files.writeString(dir.resolve("notes.db-wal"), "mine");
    for (Path taken : List.of(cup.db(), notes, dir.resolve("notes.db"))) {
      assertThat(backup(cup.db(), taken).expect(2).err()).contains("exists");
    }
    assertThat(notes).hasContent("mine");
  }

  @Test
  void aFailedBackupLeavesNoFile() throws IOException {
    String[] before = dir.toFile().list();
    Path copy = dir.resolve("copy.db");
    assertThat(backup(dir.resolve("absent.db"), copy).expect(2).err()).contains("no database");
    assertThat(backup(cup.db(), dir.resolve("absent/copy.db")).expect(2).err())
        .contains("cannot write");
    assertThat(backup(cup.file(), copy).expect(2).err()).contains("not a Kingmaker database");
    Files.write(cup.db(), Arrays.copyOf(Files.readAllBytes(cup.db()), 5000));
    assertThat(backup(cup.db(), copy).expect(2).err()).contains("games.db is damaged");
    assertThat(dir.toFile().list()).containsExactlyInAnyOrder(before);
  }

  @Test
  void aDatabaseOfTheFirstVersionIsCopiedAsItIsAndOpensWhole() throws Exception {
    TestTournament old = new TestTournament(dir, "old.db");
    String url = "jdbc:sqlite:" + old.db();
    Flyway.configure()
        .dataSource(url, "", "")
        .locations("classpath:db/sqlite")
        .target("1")
        .load()
        .migrate();
    try (Connection connection = DriverManager.getConnection(url);
        Statement sql = connection.createStatement()) {
      sql.execute("PRAGMA application_id = 1265200743");
      sql.execute("ATTACH '" + cup.db() + "' AS played");
      for (String table : List.of("tournament", "edition", "entrant", "game", "game_log")) {
        String columns = "SELECT group_concat(name) FROM pragma_table_info('%s', 'main')";
        try (ResultSet names = sql.executeQuery(columns.formatted(table))) {
          sql.execute(
              "INSERT INTO %s SELECT %s FROM played.%s"
                  .formatted(table, names.getString(1), table));
        }
      }
    }
    byte[] before = Files.readAllBytes(old.db());
    backup(old.db(), dir.resolve("copy.db")).expect(0);
    assertThat(old.db()).hasBinaryContent(before);

    assertThat(old.games()).hasSize(2).isEqualTo(cup.games());
    try (CompetitionServices services =
        CompetitionServices.open(
            old.db().toString(), Games.installed(), Optional.empty(), Clock.systemUTC())) {
      assertThat(services.accounts().newSetupLink()).isPresent();
    }
  }
}
