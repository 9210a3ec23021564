package kingmaker.arena.util.input;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TomlSectionTest {
  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE"})
  void readsEveryKindOfValueAsWindowsSavesIt(String charset) throws IOException {
    String text =
        """
        \uFEFFname = "春"
        fast = true
        "a.b" = 1
        [time]
        move_ms = 1_000
        [[bots]]
        command = "python3 'my bot.py'"
        dir = 'bots\\mine'
        [[bots]]
        command = ["a b", ""]
        """;
    Path file = dir.resolve("t.toml");
    Files.writeString(file, text.replace("\n", "\r\n"), Charset.forName(charset));
    TomlSection toml = TomlSection.read(file);
    assertThat(toml.keys()).containsExactly("name", "fast", "a.b", "time", "bots");
    assertThat(toml.string("name")).contains("春");
    assertThat(toml.bool("fast")).contains(true);
    assertThat(toml.number("a.b", 0, 1)).hasValue(1);
    assertThat(toml.section("time").integer("move_ms", 1, 1000)).hasValue(1000);
    assertThat(toml.section("absent").string("name")).isEmpty();
    assertThat(toml.sections("absent")).isEmpty();
    List<TomlSection> bots = toml.sections("bots");
    assertThat(bots.get(0).command("command")).contains(List.of("python3", "my bot.py"));
    assertThat(bots.get(0).path("dir")).contains(dir.resolve("bots/mine"));
    assertThat(bots.get(1).command("command")).contains(List.of("a b", ""));
    assertThat(bots.get(1).problem("command", "no")).hasMessage(file + ", line 10: no");
    assertThat(bots.get(1).problem("dir", "no")).hasMessage(file + ", line 9: no");
    assertThat(toml.problem("no")).hasMessage(file + ": no");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          name = spring cup # ours | 1 | column 8: Unexpected 's', expected a value
          name = “spring”          | 1 | column 8: Unexpected
          name = "spring           | 1 | Unexpected end of line
          name = 'spring           | 1 | Unexpected end of line
          name: "spring"           | 1 | Unexpected ':', expected . or =
          name =                   | 1 | expected a value
          name\u00a0= "a"          | 1 | column 5: Unexpected
          // ours                  | 1 | Unexpected '/'
          dir = "C:\\Users\\me"    | 1 | escape sequence
          dir = "bots\\mine"       | 1 | escape sequence
          dir = "bots\\new"        | 1 | forward slashes
          dir = ""                 | 1 | dir is empty
          fast = True              | 1 | Unexpected 'T'
          fast = no                | 1 | Unexpected 'n'
          fast = "true"            | 1 | true or false, without quotes, not "true"
          rounds = 100ms           | 1 | Unexpected 'ms'
          rounds = 1,000           | 1 | Unexpected ','
          rounds = 99999999999999999999 | 1 | too large
          rounds = 2.5             | 1 | a whole number, without quotes, not 2.5
          rounds = 0               | 1 | rounds must be from 1 to 9, not 0
          share = 1.5              | 1 | share must be at most 1, not 1.5
          share = nan              | 1 | a finite number
          rounds = 1;;rounds = 2   | 3 | rounds previously defined at line 1
          [bots];name = "a"        | 1 | write [[bots]], with double brackets
          [bots];[bots]            | 2 | bots previously defined at line 1
          bots = ["a", "b"]        | 1 | each headed [[bots]], but it holds "a"
          [[time]]                 | 1 | one section, headed [time]
          ;Rounds = 1              | 2 | Keys are in lower case: write "rounds"
          round = 1                | 1 | Did you mean "rounds"?
          [time];rounds = 1        | 2 | goes above the first [section]
          command = [python3, b]   | 1 | Unexpected 'p'
          command = ["a", 1]       | 1 | but it holds 1
          command = []             | 1 | command is empty
          command = " "            | 1 | command is empty
          command = "a 'b"         | 1 | never closes
          command = "make && a"    | 1 | no shell runs the command
          command = "a .\\bot.py"  | 1 | forward slashes
          [time                    | 1 | not valid TOML
          """)
  void mistakeGetsItsLineAndRemedy(String lines, int line, String remedy) throws IOException {
    Path file = Files.writeString(dir.resolve("t.toml"), lines.replace(';', '\n'));
    assertThatThrownBy(() -> readEverything(file))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith(file + ", line " + line + ": ")
        .hasMessageContaining(remedy);
  }

  @Test
  void hugeOrDeepFileIsRefused() throws IOException {
    Path file = Files.writeString(dir.resolve("t.toml"), "# padding\n".repeat(110_000));
    assertThatThrownBy(() -> TomlSection.read(file)).hasMessageContaining("limit of 1 MiB");
    Files.writeString(file, "a = " + "[".repeat(50_000));
    assertThatThrownBy(() -> TomlSection.read(file)).hasMessageContaining("too deep");
  }

  @Test
  void aRunOfBlankLinesThatWouldStallTheParserIsRefused() throws IOException {
    Path file = Files.writeString(dir.resolve("t.toml"), "a = 1\nb = [\n" + "\n # c\n".repeat(501));
    assertThatThrownBy(() -> TomlSection.read(file))
        .hasMessageContaining("line 3: over 1000 blank");
  }

  private static void readEverything(Path file) {
    TomlSection toml = TomlSection.read(file);
    toml.allowOnly("name", "dir", "fast", "rounds", "share", "command", "time", "bots");
    toml.string("name");
    toml.path("dir");
    toml.bool("fast");
    toml.integer("rounds", 1, 9);
    toml.number("share", 0, 1);
    toml.command("command");
    toml.section("time").allowOnly("move_ms");
    toml.sections("bots");
  }
}
