package kingmaker.arena.tournament.run;

import static kingmaker.arena.testing.TestTournament.bots;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import kingmaker.arena.testing.TestTournament;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RateByIT {
  @Test
  void aNewTournamentTakesTheGamesMethodAndAStoredOneKeepsItsOwn(@TempDir Path dir) {
    String rules = "game = 'king-of-the-hill'\nplayers = 3\nmax_plies = 60\nrounds = 1\n";
    String field = "time.move_ms = 20000\n" + bots("a", "b", "c");
    TestTournament cup = new TestTournament(dir, "cup.db");

    assertThat(method(cup.write(rules + "rate_by = 'Ranks'\n" + field))).isEqualTo("ranks");
    assertThat(method(cup.write(rules + field))).isEqualTo("ranks");
    assertThat(method(cup, "--rate-by", "wins")).isEqualTo("wins");
    assertThat(method(cup)).isEqualTo("ranks");
    assertThat(method(cup, "--restart")).isEqualTo("wins");
    assertThat(cup.command("standings").expect(0).out()).contains("Rated by wins");
    assertThat(cup.write(rules + "rate_by = 'elo'\n" + field).run().expect(2).err())
        .contains("line 5", "rate_by is \"wins\" or \"ranks\"");
  }

  private static String method(TestTournament cup, Object... flags) {
    Object[] all = Stream.concat(Stream.of("--format", "json"), Stream.of(flags)).toArray();
    return cup.run(all).expect(0).json().get("rate_by").getAsString();
  }
}
