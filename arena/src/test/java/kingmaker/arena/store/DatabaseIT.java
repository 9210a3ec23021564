package kingmaker.arena.store;

import static kingmaker.arena.testing.TestTournament.VALLEY;
import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DatabaseIT {
  @TempDir Path dir;
  private TestTournament cup;

  @BeforeEach
  void makeCup() {
    cup = new TestTournament(dir, "games.db").write(VALLEY + "rounds = 1\n" + bots("a", "b"));
  }

  @Test
  void aFileThatIsNoDatabaseIsRefusedUntouched() throws IOException {
    Files.writeString(cup.db(), "my thesis");
    assertRefusedUntouched("not a Kingmaker database");
  }

  @Test
  void anotherProgramsDatabaseIsRefusedUntouched() throws Exception {
    sql("PRAGMA journal_mode = WAL", "CREATE TABLE game (title TEXT)");
    assertRefusedUntouched("not a Kingmaker database");
    assertThat(dir.toFile().list()).containsExactlyInAnyOrder("games.db", "cup.toml");
  }

  @Test
  void aNewerDatabaseIsRefusedUntouched() throws Exception {
    cup.run().expect(0);
    sql("UPDATE flyway_schema_history SET version = '99' WHERE installed_rank = 1");
    assertRefusedUntouched("newer Kingmaker");
  }

  @Test
  void aDamagedDatabaseIsNamedAsSuch() throws IOException {
    cup.run().expect(0);
    Files.write(cup.db(), Arrays.copyOf(Files.readAllBytes(cup.db()), 5000));
    assertRefusedUntouched("is damaged");
  }

  @Test
  void readingCreatesNoDatabase() throws IOException {
    assertThat(cup.command("standings").expect(2).err()).contains("there is no database");
    assertThat(cup.db()).doesNotExist();
    Files.createFile(cup.db());
    assertThat(cup.command("export").expect(2).err()).contains("there is no database");
    assertThat(cup.db()).isEmptyFile();
  }

  @Test
  void aDatabaseWhoseCreationWasBrokenOffIsFinished() throws Exception {
    sql("PRAGMA application_id = 1265200743");
    cup.run().expect(0);
    assertThat(cup.games()).hasSize(2);
  }

  private void assertRefusedUntouched(String reason) throws IOException {
    byte[] before = Files.readAllBytes(cup.db());
    assertThat(cup.run().expect(2).err()).contains("games.db", reason);
    assertThat(cup.command("standings").expect(2).err()).contains(reason);
    assertThat(cup.db()).hasBinaryContent(before);
  }

  private void sql(String... commands) throws SQLException {
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + cup.db());
        Statement statement = connection.createStatement()) {
      for (String command : commands) {
        statement.execute(command);
      }
    }
  }
}
