package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import kingmaker.arena.util.input.Json;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text of a format's settings is stored, and seeds games, so it must never change. */
class StoredFormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          round-robin | {"rounds":3}
          round-robin | {"games_per_bot":40}
          gauntlet    | {"rounds":2,"gauntlet":["<a>","é"]}
          swiss       | {"rounds":5}
          knockout    | {"rounds":1}
          sprt        | {"rounds":9,"elo0":-2.5,"elo1":10.0,"alpha":1.0E-4,"beta":0.05,"model":"logistic"}
          """)
  void settingsAreWrittenAsTheFirstReleaseWroteThem(String name, String stored) {
    Format format = Formats.restore(name, Json.parse(stored));
    assertThat(format.name()).isEqualTo(name);
    assertThat(format.settings()).hasToString(stored);
  }
}
