package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.spi.ToolProvider;
import kingmaker.sdk.game.Game;

/** Builds the SDK's example game with javac and jar, as the recipe in the docs does. */
public final class ExampleGame {
  public static final String ID = "tic-tac-toe";

  private static final Path SOURCES = Path.of("../sdk/examples/tic-tac-toe");

  private ExampleGame() {}

  /** Returns {@code tic-tac-toe.jar}, made in a folder beside its {@code tic-tac-toe-classes}. */
  public static Path buildJar(Path dir) {
    Path classes = dir.resolve(ID + "-classes");
    Path jar = dir.resolve(ID + ".jar");
    Path code = SOURCES.resolve("src/tictactoe");
    compile(classes, code.resolve("TicTacToe.java"), code.resolve("Grid.java"));
    run(
        "jar",
        "--create",
        "--file",
        jar,
        "-C",
        classes,
        ".",
        "-C",
        SOURCES.resolve("resources"),
        ".");
    return jar;
  }

  /** Compiles sources against the SDK alone. */
  public static void compile(Path classes, Path... sources) {
    try {
      Files.createDirectories(classes);
      Path sdk = Path.of(Game.class.getProtectionDomain().getCodeSource().getLocation().toURI());
      Object[] options = {"--release", 17, "-proc:none", "-cp", sdk, "-d", classes};
      Object[] args = Arrays.copyOf(options, options.length + sources.length);
      System.arraycopy(sources, 0, args, options.length, sources.length);
      run("javac", args);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static void run(String tool, Object... args) {
    StringWriter output = new StringWriter();
    PrintWriter writer = new PrintWriter(output, true);
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status = ToolProvider.findFirst(tool).orElseThrow().run(writer, writer, words);
    assertThat(status).as("%s said:%n%s", tool, output).isZero();
  }
}
