package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The files in {@code stored} were written by version 1.0.0, and are never made anew. */
class StoredDatabaseIT {
  private static final Path STORED = Path.of("src/test/resources/stored");

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"valley", "hill"})
  void aDatabaseOfTheFirstReleaseOpensWholeAndGoesOnAsItBegan(String name) throws IOException {
    Needs.program("python3");
    for (String file : List.of("1.0.0.sqlite", "first.py", name + ".toml")) {
      Files.copy(STORED.resolve(file), dir.resolve(file));
    }
    TestTournament old =
        new TestTournament(dir.resolve(name + ".toml"), dir.resolve("1.0.0.sqlite"));
    List<?> exported =
        new Cli(0, Files.readString(STORED.resolve(name + ".jsonl")), "").jsonLines();
    assertThat(old.command("export", "--tournament", name).expect(0).jsonLines())
        .isEqualTo(exported);
    assertThat(old.command("replay", 1, "--tournament", name).expect(0).out()).contains("my turn");

    old.write(Files.readString(old.file()).replace("rounds = 1", "rounds = 2")).run().expect(0);
    TestTournament fresh = new TestTournament(old.file(), dir.resolve("fresh.db"));
    fresh.run().expect(0);
    assertThat(old.games("--all")).hasSize(2 * exported.size()).isEqualTo(fresh.games());
  }

  @Test
  void aTournamentThatBeganWithRandomOpeningsKeepsThemWhereABookIsNowTheDefault()
      throws SQLException {
    String swapped =
        TestTournament.VALLEY
            + "options.king_swap = true\nmax_plies = 8\n"
            + TestTournament.bots("a", "b");
    TestTournament old =
        new TestTournament(dir, "old.db").write("rounds = 1\nopening_plies = 4\n" + swapped);
    old.run().expect(0);
    // The first release stored the same four plies as a default, which the file does not state.
    try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + old.db());
        Statement sql = connection.createStatement()) {
      sql.executeUpdate("UPDATE edition SET terms = replace(terms, '\"openings\",', '')");
    }

    old.write("rounds = 2\n" + swapped).run().expect(0);
    TestTournament fresh = new TestTournament(old.file(), dir.resolve("fresh.db"));
    fresh.run().expect(0);

    assertThat(old.games())
        .map(game -> game.get("opening_plies").getAsInt())
        .containsExactly(4, 4, 4, 4);
    assertThat(fresh.games()).map(game -> game.get("opening_plies").getAsInt()).containsOnly(6);
  }
}
