package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Sprt;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A small part of what bench/workshop runs. */
class SprtSeatsTest {
  @ParameterizedTest
  @ValueSource(ints = {3, 4})
  void anEqualBotRarelyPassesAndAMuchBetterOneDoes(int seats) {
    SeatsScenario scenario =
        new SeatsScenario("", seats, SeatsScenario.normalized(100), 1, 0, false);
    assertThat(scenario.errors(Sprt.Verdict.H0, 200).rate()).isBetween(0.005, 0.09);
    SprtScheduler scheduler =
        new SprtMatch(scenario.test(), 100)
            .begin(SimulatedTournament.field(seats, seats, 1), RatingOptions.defaults());
    double[] strengths = new double[seats];
    strengths[0] = 2;
    SplittableRandom random = new SplittableRandom(1);
    for (int round = 1; round <= 100; round++) {
      scenario.block(round, strengths, random).forEach(scheduler::add);
    }
    assertThat(scheduler.result()).isEqualTo(SprtScheduler.Result.PASSED);
  }

  @ParameterizedTest
  @CsvSource({"RANKS, PASSED", "WINS, FAILED"})
  void aBotThatAlwaysSurvivesAndNeverWinsPassesOnlyByRanks(
      RateBy method, SprtScheduler.Result verdict) {
    SprtScheduler scheduler =
        new SprtMatch(SeatsScenario.normalized(100), 100)
            .begin(SimulatedTournament.field(4, 4, 1), RatingOptions.defaults().withRateBy(method));
    for (int game = 0; game < 400; game++) {
      int round = 1 + game / 4;
      int[] bots = {0, 1, 2, 3};
      int[] ranks = {2, 1, 3, 4};
      scheduler.add(
          new GameResult(game + 1, round, round, bots, ranks, GameResult.Soundness.SOUND, 0, 0));
    }
    assertThat(scheduler.result()).isEqualTo(verdict);
  }
}
