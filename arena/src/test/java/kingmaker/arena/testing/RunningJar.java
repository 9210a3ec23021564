package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;

/** The packaged jar at work, in a process group of its own as under a shell. */
public record RunningJar(Process process, Path output) implements AutoCloseable {
  /** {@code wrapper} is a command that sets something up and then runs its arguments. */
  public static RunningJar start(TestTournament cup, String... wrapper) throws IOException {
    List<String> run = List.of("run", cup.file().toString(), "--db", cup.location().toString());
    return start(cup.file().getParent(), Map.of(), List.of(wrapper), run);
  }

  /** Starts any command with more variables, and keeps what it prints in {@code dir}. */
  public static RunningJar start(
      Path dir, Map<String, String> variables, List<String> wrapper, List<String> arguments)
      throws IOException {
    Needs.linux();
    // A shell's background job ignores Ctrl-C, and would pass that on to the arena.
    List<String> command =
        new ArrayList<>(List.of(Needs.program("setsid").toString(), "env", "--default-signal=INT"));
    variables.forEach((name, value) -> command.add(name + "=" + value));
    command.addAll(wrapper);
    command.addAll(PackagedJar.command());
    command.addAll(arguments);
    Path output = Files.createTempFile(dir, "output", ".txt");
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    return new RunningJar(builder.redirectOutput(output.toFile()).start(), output);
  }

  /** Signals the whole group, as a terminal does. */
  public void signal(String name) {
    TestBots.output("sh", "-c", "kill -s " + name + " -- -" + process.pid());
  }

  public String printed() {
    try {
      return Files.readString(output);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public String expect(int status) throws InterruptedException {
    assertThat(process.waitFor(4, TimeUnit.MINUTES)).as(printed()).isTrue();
    assertThat(process.exitValue()).as(printed()).isEqualTo(status);
    assertThat(printed()).doesNotContain("\tat ", "Exception");
    return printed();
  }

  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
