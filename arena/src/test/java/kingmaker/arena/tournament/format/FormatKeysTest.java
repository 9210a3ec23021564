package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cli.Cli;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.input.TomlSection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormatKeysTest {
  @TempDir Path dir;

  @ParameterizedTest
  @CsvSource({
    "round_robin, round-robin",
    "Round Robin, round-robin",
    "roundrobin, round-robin",
    "Gauntlet, gauntlet",
    "' Swiss ', swiss",
    "knock-out, knockout",
    "SPRT, sprt"
  })
  void readsUsualSpellingsAndRestoresWhatItStored(String spelt, String name) throws IOException {
    Format format = read("format = '" + spelt + "'", 2, 2);
    assertThat(format.name()).isEqualTo(name);
    assertThat(Formats.restore(name, Json.parse(format.settings().toString()))).isEqualTo(format);
  }

  @Test
  void fillsInDefaults() throws IOException {
    assertThat(read("format = 'gauntlet'", 3, 2)).isEqualTo(new Gauntlet(List.of("b0"), 10));
    assertThat(read("format = 'swiss'", 4, 2)).isEqualTo(new Swiss(3));
    assertThat(read("format = 'swiss'", 100, 2)).isEqualTo(new Swiss(9));
    assertThat(read("format = 'knockout'", 3, 2)).isEqualTo(new Knockout(10));
    assertThat(read("format = 'sprt'", 2, 2))
        .isEqualTo(new SprtMatch(new Sprt(0, 10, 0.05, 0.05, Sprt.Model.NORMALIZED), 27_000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rounds = 1; format = 'ladder'                | 2 | 2 | use one of round-robin, swiss
          rounds = 1; format = 'swiss'                 | 4 | 3 | swiss is for games of two, not of 3
          rounds = 1; format = 'knockout'              | 4 | 4 | knockout is for games of two
          rounds = 1; format = 'sprt'                  | 3 | 3 | sprt is for games of two
          rounds = 1; format = 'sprt'                  | 3 | 2 | sprt compares two bots
          rounds = 1; games_per_bot = 4                | 3 | 2 | both set the length
          rounds = 1; gauntlet = 'b0'                  | 3 | 2 | belongs to format = "gauntlet"
          rounds = 1; [sprt]                           | 2 | 2 | [sprt] belongs to format = "sprt"
          format = 'swiss'; games_per_bot = 4          | 3 | 2 | belongs to format = "round-robin"
          format = 'swiss'; rank_by = 'elo'            | 3 | 2 | ranked by points
          format = 'knockout'; rank_by = 'points'      | 3 | 2 | ranked by its bracket
          format = 'gauntlet'; gauntlet = []           | 3 | 2 | gauntlet is empty
          format = 'gauntlet'; gauntlet = 7            | 3 | 2 | a list of quoted texts
          format = 'gauntlet'; gauntlet = 'mine'       | 3 | 2 | no bot is named "mine"
          format = 'gauntlet'; gauntlet = ['b0', 'b1'] | 3 | 3 | leaves 1 bot in the field
          format = 'sprt'; [sprt]; elo0 = 20           | 2 | 2 | elo0 must be below elo1
          format = 'sprt'; sprt.alpha = 5              | 2 | 2 | alpha must be at most 1
          format = 'sprt'; sprt.model = 'bayes'        | 2 | 2 | "normalized" or "logistic"
          format = 'sprt'; sprt.elo_1 = 5              | 2 | 2 | Did you mean "elo1"?
          """)
  void refusesAMistakeOnItsLine(String lines, int bots, int seats, String message) {
    assertThatThrownBy(() -> read(lines.replace("; ", "\n"), bots, seats))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("cup.toml, line 2: ")
        .hasMessageContaining(message);
  }

  @ParameterizedTest
  @ValueSource(strings = {"gauntlet", "swiss", "knockout", "sprt"})
  void shippedFileIsValid(String name) {
    Cli described = Cli.run("run", "../tournaments/" + name + ".toml", "--dry-run").expect(0);
    assertThat(described.out()).contains(name + " between");
  }

  private Format read(String text, int bots, int seats) throws IOException {
    Path file = Files.writeString(dir.resolve("cup.toml"), text);
    return Formats.read(TomlSection.read(file), SimulatedTournament.field(bots, seats, 1));
  }
}
