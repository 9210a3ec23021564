package kingmaker.arena.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** The commands of the bots that tests play with. */
public final class TestBots {
  /** Two JVMs run tests at once. Each has its own bots, and so knows their processes by path. */
  private static final Path OWN = copyScripts();

  private static String python;
  private static String steady;

  private TestBots() {}

  public static List<String> unruly(String habit) {
    return script("unruly.py", habit);
  }

  /** See scripted.py for the options. */
  public static List<String> scripted(String... options) {
    return script("scripted.py", options);
  }

  /** A native bot that plays seeded random moves at almost no cost. */
  public static synchronized List<String> steady() {
    if (steady == null) {
      String binary = OWN.resolve("steady").toString();
      output(Needs.program("gcc").toString(), "-O2", "../bench/steady.c", "-o", binary);
      steady = binary;
    }
    return List.of(steady);
  }

  /** Returns the section of a tournament file that enters a bot. */
  public static String entry(String name, List<String> command) {
    Gson gson = new Gson();
    return "[[bots]]\nname = " + gson.toJson(name) + "\ncommand = " + gson.toJson(command) + "\n";
  }

  /** Returns the lines that a scripted bot has noted in a file so far. */
  public static List<String> noted(Path file) {
    try {
      return Files.exists(file) ? Files.readAllLines(file) : List.of();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns the state letter of a process, which is X once it is dead. */
  public static char state(String pid) {
    try {
      String stat = Files.readString(Path.of("/proc", pid, "stat"));
      char state = stat.charAt(stat.lastIndexOf(") ") + 2);
      return state == 'Z' ? 'X' : state;
    } catch (IOException e) {
      return 'X';
    }
  }

  /** Runs a command that must succeed, with no input, and returns what it printed. */
  public static String output(String... command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      assertThat(process.onExit().join().exitValue()).as(output).isZero();
      return output.strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static synchronized String python() {
    if (python == null) {
      // A version manager's shim would make each launch ten times slower.
      python =
          output(Needs.program("python3").toString(), "-c", "import sys; print(sys.executable)");
    }
    return python;
  }

  private static Path copyScripts() {
    try {
      Path own =
          Files.createTempDirectory(Path.of("target").toAbsolutePath(), "bots").resolve("own");
      FileUtils.copyDirectory(new File("src/test/resources/bots"), own.toFile());

      return own;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<String> script(String name, String... arguments) {
    String script = OWN.resolve(name).toString();
    return Stream.concat(Stream.of(python(), "-S", script), Stream.of(arguments)).toList();
  }
}
