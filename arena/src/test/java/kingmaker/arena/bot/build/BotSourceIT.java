package kingmaker.arena.bot.build;

import static kingmaker.arena.bot.build.Fixtures.QUIET;
import static kingmaker.arena.bot.build.Fixtures.write;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.UserLog;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BotSourceIT {
  private static final String PYTHON = "language = 'python'\nmain = 'bot.py'\n";

  @TempDir Path dir;

  @Test
  void sampleRunsAsAProcessWithItsBudgetHeapAndGameJars() throws Exception {
    Path jar = dir.resolve("game.jar");
    BotSource sample = BotSource.sample("greedy", OptionalLong.of(500));
    Program program =
        sample.prepare(new BuildContext(List.of(jar), OptionalLong.of(256), UserLog.SILENT));
    assertThat(program.command())
        .endsWith("greedy", "--nodes", "500")
        .contains("-Xmx160m")
        .anyMatch(word -> word.endsWith(jar.toString()));
    BotSource plain = BotSource.sample("greedy", OptionalLong.empty());
    assertThat(plain.fingerprint()).isNotEqualTo(sample.fingerprint());
    try (Conversation bot = new Conversation(plain.prepare(QUIET))) {
      bot.greet();
    }
    assertThatThrownBy(() -> BotSource.sample("gredy", OptionalLong.empty()))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("random, greedy");
  }

  @ParameterizedTest
  @CsvSource({
    "python3 bot.py, bot.py",
    "./engine --fast, engine",
    "engine --weights=data/w.bin, data/w.bin",
    "java -cp lib/a.jar:classes Main, lib/a.jar",
    "java -cp lib/a.jar:classes Main, classes/my/Main.class"
  })
  void commandIsKnownByTheFilesThatItNames(String line, String file) throws IOException {
    write(dir, file, "one");
    String before = fingerprint(line, dir);
    write(dir, "other.py", "not named");
    assertThat(fingerprint(line, dir)).isEqualTo(before);
    assertThat(fingerprint(line + " more", dir)).isNotEqualTo(before);
    write(dir, file, "two");
    assertThat(fingerprint(line, dir)).isNotEqualTo(before);
  }

  @Test
  void logThatACommandWritesIsNotPartOfIt() throws IOException {
    String before = fingerprint("engine games.log", dir);
    write(dir, "games.log", "one");
    assertThat(fingerprint("engine games.log", dir)).isEqualTo(before);
  }

  /** Databases hold fingerprints: a new way of taking them would replay every game. */
  @Test
  void fingerprintsAreTheSameInEveryPlaceAndVersion() throws IOException {
    Path script = write(dir, "bot.py", "print(1)\n");
    write(dir, "bot.toml", PYTHON);
    assertThat(fingerprint("python3 bot.py", dir))
        .isEqualTo(fingerprint("python3 " + ShellWords.quote(script.toString()), Path.of("")))
        .isEqualTo("18285492b686dae7");
    assertThat(BotSource.folder(dir).fingerprint()).isEqualTo("350f0106c292ba36");
  }

  @ParameterizedTest
  @CsvSource({
    "helper.py, true",
    "data/weights.bin, true",
    "pkg/build/tool.py, true",
    "pkg/notes/a.txt, true",
    "pkg/__pycache__/a.pyc, false",
    ".git/HEAD, false",
    "README.md, false",
    "kingmaker.db-wal, false",
    "notes/a.txt, false",
    "data/scores.csv, false"
  })
  void folderIsKnownByAllButTheIgnoredFiles(String file, boolean counts) throws IOException {
    write(dir, "bot.py", "");
    write(dir, "bot.toml", PYTHON + "ignore = ['/notes/', '*.csv', 'bot.py']");
    String before = BotSource.folder(dir).fingerprint();
    write(dir, file, "new");
    String after = BotSource.folder(dir).fingerprint();
    assertThat(!after.equals(before)).isEqualTo(counts);
    write(dir, "bot.py", "the main file always counts");
    assertThat(BotSource.folder(dir).fingerprint()).isNotEqualTo(after);
  }

  @ParameterizedTest
  @ValueSource(strings = {"build/bot", "Main.class"})
  void whatWasBuiltByHandCountsWhereTheArenaBuildsNothing(String file) throws IOException {
    write(dir, "bot.toml", "command = 'run-it'");
    write(dir, file, "one");
    String before = BotSource.folder(dir).fingerprint();
    write(dir, file, "two");
    assertThat(BotSource.folder(dir).fingerprint()).isNotEqualTo(before);
  }

  @Test
  void nameAndGamesAreOptionalAndNoPartOfTheFingerprint() throws IOException {
    Path folder = write(dir, "mine/bot.py", "").getParent();
    Files.createSymbolicLink(folder.resolve("loop"), folder);
    write(folder, "bot.toml", PYTHON);
    BotSource plain = BotSource.folder(folder);
    assertThat(plain.suggestedName()).contains("mine");
    assertThat(plain.plays("chess")).isTrue();
    write(folder, "bot.toml", PYTHON + "name = '王'\ngames = ['Kings-Valley'] # for now");
    BotSource named = BotSource.folder(folder);
    assertThat(named.suggestedName()).contains("王");
    assertThat(named.plays("kings-valley")).isTrue();
    assertThat(named.plays("king-of-the-hill")).isFalse();
    assertThat(named.fingerprint()).isEqualTo(plain.fingerprint());
    assertThat(folder.resolve(".kingmaker")).doesNotExist();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name = 'x'                            | bot.toml: give language
          language = 'rust'                     | line 1: language must be java, python
          language = 'py'                       | line 1: add main
          language = 'py';main = 'Bot.py'       | line 2: there is no file
          language = 'py';main = '../bot.py'    | line 2: main must be inside
          language = 'java';main = 'My Bot'     | line 2: main must be a .java file
          command = 'x';language = 'py'         | line 2: give either language and main
          name = 'x';build = 'make'             | line 2: add the command
          command = 'x';games = []              | line 2: games is empty
          command = 'x';name = ' '              | line 2: name must be visible text
          command = 'x';ignore = ['[a']         | line 2: "[a" is no file pattern
          command = 'x';biuld = 'make'          | line 2: unknown key "biuld". Did you mean "build"?
          """)
  void mistakeInBotTomlIsPlaced(String lines, String message) throws IOException {
    write(dir, "bot.toml", lines.replace(';', '\n'));
    assertRefused(dir, message);
  }

  @Test
  void folderThatOutgrowsItsLimitBeforeABuildIsItsAuthorsFault() throws IOException {
    write(dir, "bot.toml", "build = 'x'\ncommand = 'x'");
    BotSource source = BotSource.folder(dir);
    try (RandomAccessFile huge = new RandomAccessFile(dir.resolve("huge").toFile(), "rw")) {
      huge.setLength(2L << 30);
    }
    assertThatThrownBy(() -> source.prepare(QUIET))
        .hasMessageContaining("over the limit")
        .isInstanceOfSatisfying(
            NotRunnableException.class, e -> assertThat(e.isMachineFault()).isFalse());
  }

  @Test
  void folderThatIsNoBotIsRefused() throws IOException {
    assertRefused(dir.resolve("absent"), "does not exist");
    assertRefused(dir, "has no bot.toml. Write one");
    assertRefused(write(dir, "bot.toml.txt", ""), "is a file");
    assertRefused(dir, "rename bot.toml.txt");
    write(dir, "bot.toml", "command = 'x'");
    try (RandomAccessFile huge = new RandomAccessFile(dir.resolve("huge").toFile(), "rw")) {
      huge.setLength(2L << 30);
    }
    assertRefused(dir, "over the limit of 10,000 files or 1 GiB");
  }

  @ParameterizedTest
  @CsvSource({
    "no-such-interpreter, 'no-such-interpreter is not on the PATH: install it'",
    "python3 bot.py, each argument is an item of its own",
    "./absent, there is no program ./absent",
    "./plain.py, 'is not executable: put its interpreter first in the command, or run `chmod +x'",
    "DEPTH=3, begin with: env DEPTH=3",
    "engine, write ./engine"
  })
  void programThatCannotRunIsNamedWithTheRemedy(String program, String remedy) throws IOException {
    write(dir, "plain.py", "");
    assertThat(write(dir, "engine", "").toFile().setExecutable(true)).isTrue();
    assertThatThrownBy(() -> BotSource.command(List.of(program), dir).prepare(QUIET))
        .isInstanceOf(NotRunnableException.class)
        .hasMessageContaining(remedy);
  }

  private static void assertRefused(Path folder, String message) {
    assertThatThrownBy(() -> BotSource.folder(folder))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(message);
  }

  private static String fingerprint(String line, Path dir) {
    return BotSource.command(ShellWords.split(line), dir).fingerprint();
  }
}
