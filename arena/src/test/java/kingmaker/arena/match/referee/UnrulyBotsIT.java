package kingmaker.arena.match.referee;

import static kingmaker.arena.match.referee.RefereeFixture.bot;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.util.List;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.testing.TestBots;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class UnrulyBotsIT {
  private final RefereeFixture arena = new RefereeFixture();
  private final PreparedBot steady = bot("steady", TestBots.steady());

  @AfterEach
  void nothingIsLeftBehind() {
    arena.close();
    await()
        .until(
            () ->
                ProcessHandle.allProcesses()
                    .noneMatch(
                        process ->
                            process
                                .info()
                                .commandLine()
                                .orElse("")
                                .contains(TestBots.unruly("").get(2))));
  }

  @ParameterizedTest
  @CsvSource({
    "fine,''",
    "crlf-bom,''",
    "prints,thinking...",
    "stderr-flood,bytes left out",
    "in-pieces,''",
    "slow-start,''",
    "leaves-child,''",
    "ignores-quit,''"
  })
  void aHarmlessHabitPlaysOnInOneProcess(String habit, String logged) {
    PreparedBot unruly = bot(habit, TestBots.unruly(habit));
    for (PlayedGame game : List.of(arena.play(unruly, steady), arena.play(steady, unruly))) {
      assertThat(game.record().forfeits()).isEmpty();
      String log = game.logs().get(game.record().fixture().names().indexOf(habit));
      assertThat(log).contains(logged).hasSizeLessThan(65 * 1024);
      assertThat(log.isEmpty()).isEqualTo(logged.isEmpty());
      assertThat(log.lines().filter(line -> line.contains("warning")))
          .hasSize(habit.equals("prints") ? 1 : 0);
    }
    assertThat(arena.launches).containsExactly(habit, "steady");
  }

  @ParameterizedTest
  @CsvSource({
    "dies-at-once,start-failed,No module named 'numpy'",
    "never-flushes,start-failed,flush",
    "hangs,timeout,flush",
    "drips,timeout,400 ms",
    "crashes,crash,IndexError: list index out of range",
    "illegal,illegal-move,a1-a1",
    "prints-dict,protocol,Python dict",
    "wrong-id,protocol,'its \"id\" is 2, not 1'",
    "endless-line,output-limit,64 KiB"
  })
  void aBadHabitForfeitsAndHarmsNoOtherGame(String habit, String cause, String detail) {
    arena.startupMs = habit.equals("never-flushes") ? 1000 : arena.startupMs;
    arena.time = cause.equals("timeout") ? TimeControl.perMove(400) : arena.time;
    PlayedGame game = arena.play(steady, bot(habit, TestBots.unruly(habit)));

    assertThat(game.record().forfeits()).hasSize(1);
    Forfeit forfeit = game.record().forfeits().get(0);
    assertThat(forfeit.cause()).hasToString(cause);
    assertThat(List.of(forfeit.seat(), forfeit.ply())).containsExactly(1, 1);
    assertThat(forfeit.detail()).contains(detail);
    assertThat(game.record().moves()).hasSize(2).endsWith("resign");
    assertThat(game.record().outcome().ranks()).containsExactly(1, 2);
    assertThat(game.record().outcome().reason()).isEqualTo("forfeit");
    assertThat(arena.play(bot("other", TestBots.steady()), steady).record().forfeits()).isEmpty();
    assertThat(arena.launches).containsOnlyOnce("steady");
  }
}
