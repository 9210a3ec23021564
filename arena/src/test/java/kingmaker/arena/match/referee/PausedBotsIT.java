package kingmaker.arena.match.referee;

import static kingmaker.arena.match.referee.RefereeFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.testing.Needs;
import kingmaker.arena.testing.TestBots;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Bots whose threads are inside long system calls when they are paused. */
class PausedBotsIT {
  private record Waited(long micros) {}

  private static String restless;

  private final RefereeFixture arena = new RefereeFixture();

  @BeforeAll
  static void compile(@TempDir Path dir) {
    Needs.linux();
    restless = dir.resolve("restless").toString();
    String source = "src/test/resources/bots/restless.c";
    TestBots.output(Needs.program("gcc").toString(), "-O2", "-pthread", source, "-o", restless);
  }

  @AfterEach
  void close() {
    arena.close();
  }

  @Test
  void aBotThatKeepsRunningForfeitsAndItsOpponentIsNotChargedForIt() {
    GameRecord game = play(List.of(restless, "threads", "60"), List.of(restless, "think", "200"));

    assertThat(game.forfeits()).hasSize(1);
    Forfeit forfeit = game.forfeits().get(0);
    assertThat(forfeit.seat()).isZero();
    assertThat(forfeit.cause()).isEqualTo(Forfeit.Cause.RESOURCE_LIMIT);
    assertThat(forfeit.detail()).contains("kept running while it was paused");
    long waitedMicros = new Gson().fromJson(game.plies().get(1).info(), Waited.class).micros();
    assertThat(game.plies().get(1).micros()).isLessThan(waitedMicros - 50_000);
  }

  @Test
  void aBotThatFreesMemoryAfterEachAnswerPlaysOn() {
    arena.maxPlies = 12;

    assertThat(play(List.of(restless, "free", "100"), List.of(restless, "think", "5")).forfeits())
        .isEmpty();
  }

  @Test
  void aBotThatMayPonderIsNeverForfeitedForRunning() {
    arena.ponder = true;
    arena.maxPlies = 4;

    assertThat(
            play(List.of(restless, "threads", "1"), List.of(restless, "think", "500")).forfeits())
        .isEmpty();
  }

  private GameRecord play(List<String> first, List<String> second) {
    return arena.play(bot("first", first), bot("second", second)).record();
  }
}
