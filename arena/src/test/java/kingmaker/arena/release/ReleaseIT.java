package kingmaker.arena.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestShell;
import kingmaker.arena.testing.TestTournament;
import kingmaker.arena.util.input.ShellWords;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleaseIT {
  @TempDir Path temp;

  @Test
  void theArchiveRunsATournamentFromAFolderWithSpacesWithOnlyJava() throws Exception {
    Path unpacked = Files.createDirectory(temp.resolve("my programs"));
    String build =
        ShellWords.join(
            List.of(
                Path.of("../release/build").toAbsolutePath().toString(),
                temp.resolve("the archive").toString(),
                TestShell.JAR.toString()));
    new TestShell(unpacked, System.getenv("PATH"))
        .run("tar -xzf \"$(" + build + ")\"; mv kingmaker-* 'the arena'");
    Path home = unpacked.resolve("the arena");
    Path tools = Files.createDirectory(temp.resolve("bin"));
    Files.createSymbolicLink(
        tools.resolve("java"), Path.of(System.getProperty("java.home"), "bin", "java"));
    for (String tool : List.of("dirname", "uname", "locale")) {
      Files.createSymbolicLink(tools.resolve(tool), Needs.program(tool));
    }
    TestTournament cup =
        new TestTournament(unpacked, "kingmaker.db")
            .write(
                TestTournament.VALLEY
                    + "rounds = 1\n[[bots]]\nsample = 'random'\n[[bots]]\nsample = 'greedy'\n");

    String printed =
        new TestShell(unpacked, tools.toString())
            .run(
                """
                unset JAVA_HOME
                'the arena/kingmaker' run cup.toml
                'the arena/kingmaker' run 'the arena/tournaments/quickstart.toml' --dry-run
                """);

    assertThat(printed).contains("cup: 2 games", "quickstart: ");
    assertThat(cup.games()).hasSize(2).allMatch(game -> game.getAsJsonArray("forfeits").isEmpty());
    assertThat(home.resolve("docs/authors/tutorial.md")).isRegularFile();
    assertThat(Files.readString(home.resolve("kingmaker.cmd")))
        .contains("lib\\kingmaker.jar")
        .doesNotContainPattern("[^\r]\n");
  }
}
