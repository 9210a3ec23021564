package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import kingmaker.arena.bot.build.Param;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.util.input.Json;
import org.junit.jupiter.api.Test;

class SpsaTuningTest {
  private static final Participants FIELD = SimulatedTournament.field(2, 2, 1);
  private static final Param X =
      new Param(
          "x",
          new BigDecimal(1),
          Optional.of(new Param.Range(BigDecimal.ZERO, new BigDecimal(2))),
          Optional.empty());
  private static final Param FIXED =
      new Param("fixed", new BigDecimal("2.0"), Optional.empty(), Optional.empty());
  private static final SpsaTuning FORMAT = new SpsaTuning(100, List.of(X, FIXED));

  @Test
  void defaultStepsFindAKnownOptimum() {
    for (int seed = 0; seed < 3; seed++) {
      assertThat(new TuningScenario(1, 2, 150, 2).lossAfter(1000, seed)).isLessThan(5);
      assertThat(new TuningScenario(1, 3, 150, 2).lossAfter(1000, seed)).isLessThan(5);
      assertThat(new TuningScenario(8, 4, 800, 2).lossAfter(1000, seed)).isLessThan(40);
    }
  }

  @Test
  void theOrderOfResultsChangesNothing() {
    List<GameResult> games = games(50);
    Scheduler inOrder = SimulatedTournament.hearing(FORMAT, FIELD, games);
    Collections.shuffle(games, new Random(1));
    Scheduler shuffled = SimulatedTournament.hearing(FORMAT, FIELD, games);
    assertThat(shuffled.tuningCourse()).isEqualTo(inOrder.tuningCourse());
    assertThat(shuffled.params(55, 0)).isEqualTo(inOrder.params(55, 0));
  }

  @Test
  void blocksAreHeldBackUntilEarlierOnesAreComplete() {
    Scheduler scheduler = SimulatedTournament.hearing(FORMAT, FIELD, List.of());
    Iterator<Pairing> due = scheduler.wave(0).orElseThrow();
    assertThat(SimulatedTournament.list(due)).hasSize(10);
    games(1).forEach(scheduler::add);
    assertThat(SimulatedTournament.list(due)).extracting(Pairing::round).containsExactly(11);
  }

  @Test
  void aWholeParameterWithFewValuesStillDiffersBetweenTheSides() {
    Scheduler scheduler = SimulatedTournament.hearing(FORMAT, FIELD, List.of());
    for (int round = 1; round <= 10; round++) {
      Map<String, BigDecimal> plus = scheduler.params(round, 0).orElseThrow();
      assertThat(plus.get("x").toString())
          .isIn("0", "1", "2")
          .isNotEqualTo(scheduler.params(round, 1).orElseThrow().get("x").toString());
      assertThat(plus.get("fixed")).hasToString("2.0");
    }
  }

  @Test
  void aBotThatKeepsFailingToStartStopsTuningAndIsTriedAgain() {
    List<GameResult> games = games(3 + SpsaScheduler.MAX_UNSOUND_BLOCKS);
    games.replaceAll(
        game ->
            game.round() == 3
                ? game
                : SimulatedTournament.with(game, GameResult.Soundness.VOID, 0));
    Scheduler scheduler = SimulatedTournament.hearing(FORMAT, FIELD, games);
    assertThat(scheduler.tuningCourse().orElseThrow().gaveUp()).isTrue();
    assertThat(games).allMatch(game -> scheduler.mayReplay(game) == game.round() > 3);
  }

  @Test
  void theFormatIsRestoredFromItsStoredSettings() {
    assertThat(Formats.restore(FORMAT.name(), Json.parse(FORMAT.settings().toString())))
        .isEqualTo(FORMAT);
  }

  private static List<GameResult> games(int rounds) {
    List<GameResult> games = new ArrayList<>();
    for (int id = 1; id <= 2 * rounds; id++) {
      int round = (id + 1) / 2;
      games.add(
          SimulatedTournament.game(
              id, round, id % 2, 1 - id % 2, SimulatedTournament.luck(1).lead(round, id % 2, 0)));
    }
    return games;
  }
}
