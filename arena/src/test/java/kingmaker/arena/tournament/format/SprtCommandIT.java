package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class SprtCommandIT {
  private static Cli sprt(String args) {
    return Cli.run((Object[]) ("sprt " + args).split(" ", -1));
  }

  static List<String> vectors() throws IOException {
    return Files.readAllLines(Path.of("src/test/resources/vectors/sprt.jsonl"));
  }

  @ParameterizedTest
  @MethodSource("vectors")
  void meetsTheReferenceValues(String line) {
    JsonObject vector = JsonParser.parseString(line).getAsJsonObject();
    String kind = vector.has("wdl") ? "wdl" : "pairs";
    String args =
        "--%s %s --elo0 %s --elo1 %s --model %s --format json"
            .formatted(
                kind,
                vector.get(kind),
                vector.get("elo0"),
                vector.get("elo1"),
                vector.get("model"));
    JsonObject answer = sprt(args.replaceAll("[\\[\\]\"]", "")).expect(0).json();
    for (String figure : List.of("llr", "elo", "elo_error", "los")) {
      if (vector.has(figure)) {
        assertThat(answer.get(figure).getAsDouble())
            .isCloseTo(vector.get(figure).getAsDouble(), within(0.001));
      } else {
        assertThat(answer.get(figure).isJsonNull()).as(figure).isTrue();
      }
    }
    assertThat(answer.get(kind)).isEqualTo(vector.get(kind));
  }

  @Test
  void errorRatesSetTheBounds() {
    JsonObject answer =
        sprt("--wdl 300,0,0 --elo0 0 --elo1 5 --alpha 0.01 --beta 0.2 --format json")
            .expect(0)
            .json();
    assertThat(answer.get("lower").getAsDouble()).isCloseTo(-1.5994, within(1e-4));
    assertThat(answer.get("upper").getAsDouble()).isCloseTo(4.3820, within(1e-4));
    assertThat(answer.get("verdict").getAsString()).isEqualTo("continue");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --pairs 40,21,310,30,62 | No verdict yet | the new bot is stronger than the old bot by 19.9 Elo (+/- 15.7 at 95%)
          --wdl 45,3,52           | No verdict yet | the old bot leads the new bot by 24.4 Elo (+/- 68.1 at 95%), which may be luck
          --wdl 300,0,0           | H1 accepted    | the new bot won every game
          --wdl 0,0,300           | H0 accepted    | the old bot won every game
          --wdl 0,9,0             | No verdict yet | are level.
          --pairs 0,0,0,4,0       | No verdict yet | leads the old bot by 190.8 Elo.
          --pairs 0,0,0,0,0       | No verdict yet | No game has been played
          """)
  void saysInWordsWhichSideIsStronger(String counts, String verdict, String lead) {
    assertThat(sprt(counts + " --elo0 0 --elo1 5").expect(0).out()).contains(verdict, lead);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --elo0 0 --elo1 5                               | either --pairs
          --wdl 1,2,3 --pairs 1,2,3,4,5 --elo0 0 --elo1 5 | either --pairs
          --wdl 1,2 --elo0 0 --elo1 5                     | --wdl takes 3 whole numbers
          --pairs 1,2,-3,4,5 --elo0 0 --elo1 5            | --pairs takes 5 whole numbers
          --wdl 1,2,99999999999 --elo0 0 --elo1 5         | from 0 to 1000000000
          --wdl 1,2,3 --elo0 5 --elo1 5                   | elo0 must be below elo1
          --wdl 1,2,3 --elo0 NaN --elo1 5                 | from -1000 to 1000
          --wdl 1,2,3 --elo0 0                            | --elo1
          --wdl 1,2,3 --elo0 0 --elo1 5 --alpha 5         | chances such as 0.05
          --wdl 1,2,3 --elo0 0 --elo1 5 --beta 0          | chances such as 0.05
          --wdl 1,2,3 --elo0 0 --elo1 5 --model bayes     | --model
          """)
  void refusesBadArguments(String args, String message) {
    assertThat(sprt(args).expect(2).err()).contains(message);
  }
}
