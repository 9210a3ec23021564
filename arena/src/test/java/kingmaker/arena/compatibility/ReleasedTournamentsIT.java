package kingmaker.arena.compatibility;

import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.stream.Stream;
import kingmaker.arena.compatibility.ReleaseFolder.Engine;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ReleasedTournamentsIT {
  @TempDir Path dir;

  static Stream<Arguments> tournaments() {
    return Stream.of("round-robin", "gauntlet", "swiss", "knockout", "sprt", "hill", "class")
        .flatMap(name -> Stream.of(Engine.values()).map(engine -> Arguments.of(name, engine)));
  }

  /**
   * The steps are {@code standings}, {@code run} and {@code export}. A stored game must keep even
   * its move times, so one that is played again is noticed.
   */
  @ParameterizedTest
  @MethodSource("tournaments")
  void aHalfPlayedTournamentKeepsItsGamesAndEndsAsItDidInTheRelease(String name, Engine engine)
      throws Exception {
    ReleaseFolder folder = ReleaseFolder.restore(dir, engine);
    for (JsonObject step : Golden.read(name)) {
      folder.check(step);
    }
  }
}
