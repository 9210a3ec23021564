package kingmaker.arena.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kingmaker.arena.testing.ExampleGame;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.testing.GameContract;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import picocli.CommandLine;

class GamesOptionTest {
  private static final String SERVICES = "META-INF/services/kingmaker.sdk.game.Game";

  @TempDir static Path built;
  private static Path example;

  @TempDir Path dir;

  @BeforeAll
  static void compile() throws IOException {
    example = ExampleGame.buildJar(built.resolve("my games"));
    Path source =
        Files.writeString(
            built.resolve("Bad.java"),
            """
            import kingmaker.sdk.game.*;
            public class Bad implements Game {
              public String id() { return "bad"; }
              public State start(Rules rules) { return Rules.of("kings-valley").start(); }
              public State parse(Rules rules, String position) { return start(rules); }
              public static class Taken extends Bad { public String id() { return "kings-valley"; } }
              public static class Spaced extends Bad { public String id() { return "My Game"; } }
              public static class Needy extends Bad { public Needy(int size) {} }
              public static class Throws extends Bad {
                public Throws() { throw new IllegalStateException("oops"); }
              }
              public static class NoStart extends Bad {
                public State start(Rules rules) { throw new IllegalStateException("to do"); }
              }
              public static class Other {}
            }\
            """);
    ExampleGame.compile(built, source);
  }

  @Test
  void aNumberOfGamesIsAnsweredWithTheRightOption() {
    assertThat(Cli.run("match", "random", "--games", 2).expect(2).err()).contains("--rounds");
  }

  @Test
  void theExampleGameKeepsTheContract() {
    GameContract.check(option(example).games().get(ExampleGame.ID));
  }

  @Test
  void rulesAnswersForAnAddedGame() throws IOException {
    Path queries = Files.writeString(dir.resolve("q"), "{\"game\":\"tic-tac-toe\",\"depth\":6}");
    Cli cli = Cli.run("rules", queries, "--games", example).expect(0);
    assertThat(cli.json().get("perft")).hasToString("[9,72,504,3024,15120,54720]");
  }

  @Test
  void withoutTheOptionThereAreOnlyTheBundledGames() {
    assertThat(option().jars()).isEmpty();
    assertThat(option().games().all())
        .map(Game::id)
        .containsExactly("king-of-the-hill", "kings-valley");
  }

  @Test
  void jarsAreAbsoluteAndCountOnceHoweverTheyAreNamed() throws IOException {
    Path relative = Path.of("").toAbsolutePath().relativize(example);
    assertThat(option(relative, example.getParent()).jars()).containsExactly(example.toRealPath());
  }

  @Test
  void aFolderMayHoldALibraryThatItsGameNeeds() throws IOException {
    jar("library.JAR", Map.of("Bad.class", bytesOf("Bad")));
    jar("game.jar", Map.of(SERVICES, "# Ours\r\n\r\n Bad # the game\r\n".getBytes(UTF_8)));
    Files.writeString(dir.resolve("._game.jar"), "what macOS leaves beside a file");
    assertThat(option(dir).games().find("bad")).isPresent();
    assertThat(option(dir).jars()).hasSize(2);
  }

  @Test
  void aPathWithNoGameIsNamed() throws IOException {
    assertThat(refusal(dir.resolve("gone.jar"))).contains("gone.jar: no such file or folder");
    assertThat(refusal(dir)).contains("the folder holds no .jar file");
    assertThat(refusal(jar("plain.jar", Map.of("Bad.class", bytesOf("Bad")))))
        .contains("plain.jar: no game is there", SERVICES);
    assertThat(refusal(Files.writeString(dir.resolve("text.jar"), "hello")))
        .contains("text.jar: this is not a jar");
  }

  @ParameterizedTest
  @CsvSource({
    "Missing, but the jar has no such class",
    "Bad$Taken, the id \"kings-valley\" of Bad$Taken is taken by a bundled game",
    "Bad$Spaced, use lower-case words joined by hyphens",
    "Bad$Needy, a public constructor that takes no arguments",
    "Bad$Throws, failed as it was created: java.lang.IllegalStateException: oops",
    "Bad$NoStart, failed as it set up its first position: java.lang.IllegalStateException: to do",
    "Bad$Other, does not implement kingmaker.sdk.game.Game"
  })
  void aFaultyClassIsNamedWithItsJar(String name, String fault) throws IOException {
    byte[] code = bytesOf(name.equals("Missing") ? "Bad" : name);
    String entry = name.equals("Missing") ? "Unused.class" : name + ".class";
    Path jar =
        jar(
            "bad.jar",
            Map.of(SERVICES, name.getBytes(UTF_8), entry, code, "Bad.class", bytesOf("Bad")));
    assertThat(refusal(jar)).contains("bad.jar", name, fault);
  }

  @Test
  void aClassThatIsTooNewOrDamagedIsExplained() throws IOException {
    byte[] tooNew = bytesOf("Bad");
    tooNew[7] = 120;
    byte[] listing = "Bad".getBytes(UTF_8);
    assertThat(refusal(jar("new.jar", Map.of(SERVICES, listing, "Bad.class", tooNew))))
        .contains("Bad was compiled for a newer Java", "--release 17");
    assertThat(refusal(jar("cut.jar", Map.of(SERVICES, listing, "Bad.class", new byte[9]))))
        .contains("Bad is damaged");
  }

  @Test
  void aListingThatJavaCannotReadSaysHowToSaveIt() throws IOException {
    for (byte[] listing : List.of("\uFEFFBad".getBytes(UTF_8), "Bad".getBytes(UTF_16))) {
      assertThat(refusal(jar("marked.jar", Map.of(SERVICES, listing))))
          .contains("UTF-8 with no byte-order mark");
    }
  }

  @Test
  void twoCopiesOfAGameAreRefusedWithBothJars() throws IOException {
    Path copy = Files.copy(example, dir.resolve("older.jar"));
    assertThat(refusal(example, copy))
        .contains("older.jar: the id \"tic-tac-toe\"", "is taken by a game in", "tic-tac-toe.jar");
  }

  private static byte[] bytesOf(String className) throws IOException {
    return Files.readAllBytes(built.resolve(className + ".class"));
  }

  private Path jar(String name, Map<String, byte[]> entries) throws IOException {
    Path jar = dir.resolve(name);
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
        zip.putNextEntry(new ZipEntry(entry.getKey()));
        zip.write(entry.getValue());
      }
    }
    return jar;
  }

  private static GamesOption option(Path... paths) {
    return CommandLine.populateCommand(new GamesOption(), flags(paths).toArray(String[]::new));
  }

  private String refusal(Path... paths) throws IOException {
    List<String> args = flags(paths);
    args.addAll(0, List.of("rules", Files.writeString(dir.resolve("empty"), "").toString()));
    return Cli.run(args.toArray()).expect(2).err();
  }

  private static List<String> flags(Path... paths) {
    List<String> flags = new ArrayList<>();
    for (Path path : paths) {
      flags.add("--games=" + path);
    }
    return flags;
  }
}
