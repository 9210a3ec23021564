package kingmaker.arena.bot.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ParamsTest {
  private static final String X = "[params]\nx = { value = 15, min = 0, max = 100 }\n";

  @TempDir Path dir;

  @Test
  void wholeAndFractionalNumbersKeepTheirKind() throws IOException {
    BotSource bot = bot(X + "y = { value = 1, min = 0, max = 2.5 }\nz = 100\n");
    assertThat(Json.write(bot.params().values())).isEqualTo("{\"x\":15,\"y\":1.0,\"z\":100}");
    assertThat(Json.write(bot.withParam("x", 20).withParam("y", 0.25).params().values()))
        .isEqualTo("{\"x\":20,\"y\":0.25,\"z\":100}");
  }

  @Test
  void printedLinesAreReadBackUnchanged() throws IOException {
    Params params =
        bot(X + "y = { value = 1e-7, min = -1, max = 1e9, step = 0.5 }\nz = 2.0\n").params();
    String lines = params.all().stream().map(Param::toToml).collect(Collectors.joining("\n"));
    assertThat(bot("[params]\n" + lines).params()).isEqualTo(params);
  }

  @Test
  void onlyValuesAndArgumentsChangeTheFingerprint() throws IOException {
    String plain = bot("").fingerprint();
    assertThat(bot("args = []\n[params]\n").fingerprint()).isEqualTo(plain);
    assertThat(bot("args = 'fast'").fingerprint())
        .isNotEqualTo(plain)
        .isEqualTo(bot("").withArgs(List.of("fast")).fingerprint());
    assertThat(bot(X).fingerprint())
        .isNotEqualTo(plain)
        .isEqualTo(bot(X.replace("100", "50")).fingerprint());
    assertThat(bot(X).withParam("x", 20).fingerprint())
        .isNotEqualTo(bot(X).fingerprint())
        .isEqualTo(bot(X.replace("15", "20")).fingerprint());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "x = { value = 150, min = 0, max = 100 } | give a value from 0 to 100",
        "x = { value = 1, min = 5, max = 0 } | swap them",
        "x = { value = 1, min = 0 } | x has no max",
        "x = { vaule = 1, min = 0, max = 2 } | Did you mean",
        "x = { value = 1, min = 0, max = 2, step = 0 } | must be above 0",
        "x = nan | a finite number",
        "x = true | a parameter is a number",
        "ignore = [] | move it above [params]",
        "\"a b\" = 1 | rename"
      })
  void aMistakeNamesItsLineAndRemedy(String line, String remedy) {
    assertThatThrownBy(() -> bot("[params]\n" + line))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("line 4", remedy);
  }

  private BotSource bot(String toml) throws IOException {
    Fixtures.write(dir, "bot.py", "");
    Fixtures.write(dir, "bot.toml", "language = 'python'\nmain = 'bot.py'\n" + toml);
    return BotSource.folder(dir);
  }
}
