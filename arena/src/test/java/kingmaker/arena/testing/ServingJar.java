package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.server.ladder.LadderFixture;

/** The packaged jar serving a database on a free port of the loopback address. */
public record ServingJar(Process process, Path output) implements AutoCloseable {
  private static final Pattern ADDRESS = Pattern.compile("http://127\\.0\\.0\\.1:\\d+(?=\\D)");

  public static ServingJar start(Path database, String... more) throws IOException {
    List<String> command = new ArrayList<>(PackagedJar.command());
    command.addAll(List.of("serve", "--db", database.toString(), "--port", "0"));
    command.addAll(List.of(more));
    Path output = Files.createTempFile(database.getParent(), "output", ".txt");
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    return new ServingJar(builder.redirectOutput(output.toFile()).start(), output);
  }

  public String url() throws IOException {
    LadderFixture.await(
        () -> !process.isAlive() || ADDRESS.matcher(Files.readString(output)).find());
    Matcher address = ADDRESS.matcher(Files.readString(output));
    assertThat(address.find()).as(Files.readString(output)).isTrue();
    return address.group();
  }

  /** Sends SIGKILL. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }
}
