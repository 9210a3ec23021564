package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScoreTest {
  @Test
  void aThresholdIsComparedExactlyAndAScoreIsRoundedDown() {
    assertThat(new StaffScore(100, 114, 0, 100).reaches(new BigDecimal("57"))).isTrue();
    StaffScore close = new StaffScore(5000, 6999, 0, 100);
    assertThat(close.reaches(new BigDecimal("70"))).isFalse();
    assertThat(close.percent()).hasToString("69.9");
    assertThat(StaffScore.of(List.of(), 2, 0).reaches(BigDecimal.ZERO)).isFalse();
  }

  @Test
  void aCleanSweepHasWilsonsIntervalForItsBlocks() {
    StaffScore sweep = StaffScore.of(Collections.nCopies(10, 4), 2, 10);
    assertThat(sweep.low()).isCloseTo(72.25, within(0.01));
    assertThat(sweep.high()).isEqualTo(100);
  }

  @Test
  void repeatsOfOneBlockAreWorthThatBlock() {
    assertThat(StaffScore.of(Collections.nCopies(10, 4), 2, 1).low())
        .isCloseTo(20.65, within(0.01));
  }

  /** With {@code alike}, a block's second game goes as its first did. */
  @ParameterizedTest
  @CsvSource({
    "0.5,0,10",
    "0.7,0,10",
    "0.7,0.5,10",
    "0.7,1,10",
    "0.9,0.5,10",
    "0.7,0,50",
    "0.7,1,50"
  })
  void theIntervalHoldsTheTrueScore(double strength, double alike, int blocks) {
    Random random = new Random(1);
    int held = 0;
    for (int student = 0; student < 4000; student++) {
      List<Integer> halfPoints = new ArrayList<>();
      for (int block = 0; block < blocks; block++) {
        int first = random.nextDouble() < strength ? 2 : 0;
        halfPoints.add(
            first + (random.nextDouble() < alike ? first : random.nextDouble() < strength ? 2 : 0));
      }
      StaffScore score = StaffScore.of(halfPoints, 2, blocks);
      held += score.low() <= 100 * strength && 100 * strength <= score.high() ? 1 : 0;
    }
    assertThat(held / 4000.0).isBetween(0.91, 0.99);
  }
}
