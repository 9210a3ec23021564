package kingmaker.arena.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestShell;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassArchiveIT {
  private static final String SET_UP =
      """
      unset KINGMAKER_JAVA_OPTS
      export XDG_CACHE_HOME="$PWD/cache"
      source_of_main() {
        KINGMAKER_JAVA_OPTS=-Xlog:class+load "$@" ./kingmaker -V | grep 'cli.Main source'
      }
      """;

  @TempDir Path temp;
  private Path home;
  private Path lib;

  @BeforeEach
  void unpack() throws Exception {
    home = temp.resolve("home");
    lib = Files.createDirectories(home.resolve("lib"));
    Files.copy(TestShell.JAR, lib.resolve("kingmaker.jar"));
    Files.copy(Path.of("../kingmaker"), home.resolve("kingmaker"));
  }

  @Test
  void twoFirstStartsAtOnceReplaceTheArchiveOfAnotherJava() throws Exception {
    Files.writeString(lib.resolve("kingmaker.jsa"), "of another Java".repeat(1000));
    Files.writeString(lib.resolve("kingmaker.jsa.stamp"), "another Java");
    Files.createFile(lib.resolve("kingmaker.jsa.1.part"));

    String printed =
        run(
            """
            ./kingmaker -V & ./kingmaker -V; wait $!
            touch made
            source_of_main env
            find lib -newer made
            """);

    assertThat(printed.lines())
        .satisfiesExactly(
            first -> assertThat(first).startsWith("kingmaker "),
            second -> assertThat(second).startsWith("kingmaker "),
            source -> assertThat(source).endsWith("shared objects file (top)"));
    assertThat(lib).isDirectoryNotContaining("glob:**.part");
  }

  @Test
  void inAReadOnlyFolderTheArchiveGoesToTheUsersCacheIfThereIsOne() throws Exception {
    Files.setPosixFilePermissions(lib, PosixFilePermissions.fromString("r-xr-xr-x"));
    // Without this right, root is bound by permissions as anyone is.
    String user =
        Files.isWritable(lib) ? Needs.program("setpriv") + " --bounding-set=-dac_override" : "env";

    assertThat(run("XDG_CACHE_HOME=$PWD/lib/cache " + user + " ./kingmaker -V"))
        .matches("kingmaker \\S+\n");
    assertThat(run(user + " ./kingmaker -V; source_of_main " + user))
        .contains("shared objects file (top)");
    assertThat(lib.toFile().list()).containsExactly("kingmaker.jar");
  }

  private String run(String script) throws Exception {
    return new TestShell(home, System.getenv("PATH")).run(SET_UP + script);
  }
}
