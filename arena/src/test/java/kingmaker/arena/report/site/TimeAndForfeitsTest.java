package kingmaker.arena.report.site;

import static org.assertj.core.api.Assertions.assertThat;

import kingmaker.arena.match.records.GameRecord;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.Test;

class TimeAndForfeitsTest {
  @Test
  void timeUseCountsOnlyTheMovesThatTheSeatChose() {
    GameRecord game = Playouts.random(Rules.of("king-of-the-hill"), 4, 8).record();
    GameRecord withOpening =
        new GameRecord(
            game.fixture(), game.conditions(), 2, game.plies(), game.outcome(), game.forfeits());
    TimeAndForfeits timeAndForfeits = new TimeAndForfeits();

    timeAndForfeits.add(withOpening, 0, new int[] {0, 1, 0, 1, 0, 1, 0, 1});

    assertThat(timeAndForfeits.time().meanMicros()).isEqualTo((3000 + 5000 + 7000) / 3.0);
    assertThat(timeAndForfeits.time().slowest()).isEqualTo(new TimeUse.Move(4, 7, 7000));
    assertThat(timeAndForfeits.time().histogram())
        .containsExactly(new Bar("up to 5 ms", 2), new Bar("up to 10 ms", 1));
  }
}
