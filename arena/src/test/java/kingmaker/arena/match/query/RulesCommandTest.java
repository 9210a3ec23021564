package kingmaker.arena.match.query;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RulesCommandTest {
  private static final String QUERY = "{\"game\":\"kings-valley\"}";

  @TempDir Path dir;

  @ParameterizedTest
  @ValueSource(strings = {"kings-valley", "king-of-the-hill"})
  void aLineOfVectorsIsAQueryThatHoldsItsOwnAnswer(String game) throws IOException {
    Path vectors = Path.of("../sdk/src/test/resources/vectors", game + ".jsonl");
    List<JsonObject> expected =
        Files.readAllLines(vectors).stream()
            .map(line -> JsonParser.parseString(line).getAsJsonObject())
            .toList();
    for (JsonObject vector : expected) {
      vector.keySet().retainAll(List.of("position", "legal", "perft", "after", "winner"));
    }
    StringBuilder queries = new StringBuilder();
    List<String> lines = Files.readAllLines(vectors);
    for (int i = 0; i < lines.size(); i++) {
      int depth = expected.get(i).getAsJsonArray("perft").size();
      queries.append("{\"depth\":" + depth + "," + lines.get(i).substring(1) + "\n");
    }
    assertThat(rules(queries.toString().getBytes(UTF_8)).jsonLines()).isEqualTo(expected);
  }

  @Test
  void everyBadLineGetsOneErrorAndBlankLinesGetNothing() throws IOException {
    String text = String.join("\n", "oops", "", " \t", "\u00ff", "x".repeat(2 << 20), QUERY);
    List<JsonObject> answers = rules(text.getBytes(ISO_8859_1)).jsonLines();
    assertThat(answers).hasSize(4);
    assertThat(answers.get(0).toString()).contains("not valid JSON");
    assertThat(answers.get(1).toString()).contains("line 4", "save the file as UTF-8");
    assertThat(answers.get(2).toString()).contains("line 5", "over the limit of 1 MiB");
    assertThat(answers.get(3).getAsJsonArray("legal")).hasSize(10);
  }

  @Test
  void queriesSavedOnWindowsReadTheSame() throws IOException {
    String clean = rules((QUERY + "\n" + QUERY).getBytes(UTF_8)).out();
    String text = QUERY + "\r\n" + QUERY + "\r\n";
    assertThat(rules(("\uFEFF" + text).getBytes(UTF_8)).out()).isEqualTo(clean).hasLineCount(2);
    assertThat(rules(text.getBytes(UTF_16)).out()).isEqualTo(clean);
  }

  @Test
  void aMissingFileIsBadInput() {
    Cli cli = Cli.run("rules", dir.resolve("gone.jsonl")).expect(2);
    assertThat(cli.err()).contains("gone.jsonl: no such file");
  }

  private Cli rules(byte[] input) throws IOException {
    Path file = Files.write(dir.resolve("queries.jsonl"), input);
    return Cli.run("rules", file).expect(0);
  }
}
