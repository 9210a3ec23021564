package kingmaker.arena.bot.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExecutablesIT {
  @TempDir Path dir;

  @Test
  void firstExecutableFileOnThePathWins() throws IOException {
    Files.createDirectories(dir.resolve("a/tool"));
    assertThat(program("b/tool").toFile().setExecutable(false, false)).isTrue();
    Path wanted = program("c/tool");
    program("d/tool");
    assertThat(Executables.find("tool", dir, List.of("a", "b", "c", "d"), List.of()))
        .contains(wanted);
  }

  @Test
  void onlyANameWithASlashIsLookedUpFromTheFolder() throws IOException {
    Path own = program("own-tool");
    assertThat(Executables.find("own-tool", dir)).isEmpty();
    assertThat(Executables.find("./own-tool", dir)).contains(own);
    assertThat(Executables.find(own.toString(), Path.of(""))).contains(own);
    assertThat(Executables.find("no\0path", dir)).isEmpty();
  }

  @Test
  void windowsEndingsAreTriedInOrder() throws IOException {
    program("bin/npm");
    Path script = program("bin/npm.cmd");
    List<String> endings = List.of(".exe", ".cmd");
    assertThat(Executables.find("npm", dir, List.of("bin"), endings)).contains(script);
    assertThat(Executables.find("npm.cmd", dir, List.of("bin"), endings)).contains(script);
  }

  private Path program(String name) throws IOException {
    Path file = dir.resolve(name);
    Files.createDirectories(file.getParent());
    assertThat(Files.createFile(file).toFile().setExecutable(true)).isTrue();
    return file;
  }
}
