package kingmaker.arena.tournament.format;

import static kingmaker.arena.tournament.format.SimulatedTournament.ALL_DRAWN;
import static kingmaker.arena.tournament.format.SimulatedTournament.EARLIER_WINS;
import static kingmaker.arena.tournament.format.SimulatedTournament.field;
import static kingmaker.arena.tournament.format.SimulatedTournament.hearing;
import static kingmaker.arena.tournament.format.SimulatedTournament.luck;
import static kingmaker.arena.tournament.format.SimulatedTournament.play;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.GameResult.Soundness;
import org.junit.jupiter.api.Test;

class KnockoutTest {
  private static final Knockout ONE_BLOCK = new Knockout(1);

  @Test
  void favouritesFinishInSeedOrderAndTheTopSeedsGetTheByes() {
    for (int bots = 2; bots <= 33; bots++) {
      SimulatedTournament run = play(ONE_BLOCK, field(bots, 2, 1), EARLIER_WINS, 0);
      List<String> names = run.field().names();
      assertThat(run.order()).isEqualTo(names);
      assertThat(run.games()).hasSize(2 * (bots - 1));
      assertThat(run.scheduler().bracket().stream().filter(BracketMatch::bye).map(m -> m.winner()))
          .containsExactlyInAnyOrderElementsOf(
              names.subList(0, 2 * Integer.highestOneBit(bots - 1) - bots));
    }
  }

  @Test
  void endlessDrawsEndWithTheHigherSeed() {
    SimulatedTournament run = play(new Knockout(2), field(6, 2, 1), ALL_DRAWN, 0);
    assertThat(run.games().size()).isEqualTo(2 * new Knockout(2).blocks(run.field()));
    assertThat(run.order()).isEqualTo(run.field().names());
    assertThat(run.scheduler().summary())
        .contains("  b0 [1] beats b1 [2], 5 to 5 (higher seed, after 6 tie-break games)");
  }

  @Test
  void printsTheBracketWithAnUpsetInATieBreak() {
    SimulatedTournament.Judge upset =
        (round, first, second) ->
            first + second == 3 && round < 3 ? 0 : Integer.signum(first - second);
    SimulatedTournament run = play(ONE_BLOCK, field(3, 2, 1), upset, 0);
    assertThat(String.join("\n", run.scheduler().summary()))
        .endsWith(
            """
            Semi-finals
              b0 [1] has a bye
              b2 [3] beats b1 [2], 4 to 2 (after 4 tie-break games)

            Final
              b2 [3] beats b0 [1], 2 to 0

            Winner: b2\
            """);
    assertThat(run.order()).containsExactly("b2", "b0", "b1");

    Scheduler begun = hearing(ONE_BLOCK, run.field(), run.games().subList(0, 2));
    assertThat(begun.status()).isEqualTo("semi-finals");
    assertThat(begun.summary())
        .contains("  b1 [2] meets b2 [3], 1 to 1", "  b0 [1] meets ?", "No winner yet.");
  }

  @Test
  void betterScoreGoesOnWhateverTheOrderOfArrival() {
    for (int seed = 0; seed < 40; seed++) {
      Knockout knockout = new Knockout(1 + seed % 3);
      SimulatedTournament run = play(knockout, field(2 + seed, 2, 1), luck(seed), 1);
      List<BracketMatch> bracket = run.scheduler().bracket();
      List<String> losers = new ArrayList<>();
      for (BracketMatch match : bracket.stream().filter(m -> !m.bye()).toList()) {
        BracketMatch.Side a = Objects.requireNonNull(match.first());
        BracketMatch.Side b = Objects.requireNonNull(match.second());
        boolean aWins = a.points() == b.points() ? a.seed() < b.seed() : a.points() > b.points();
        assertThat(match.winner()).isEqualTo((aWins ? a : b).name());
        assertThat(losers).doesNotContain(a.name(), b.name());
        losers.add((aWins ? b : a).name());
      }
      assertThat(losers).hasSize(seed + 1).doesNotContain(run.order().get(0));
      assertThat(losers.get(seed)).isEqualTo(run.order().get(1));

      List<GameResult> stored = new ArrayList<>(run.games());
      Collections.shuffle(stored, new Random(seed));
      Scheduler resumed = hearing(knockout, run.field(), stored);
      assertThat(resumed.bracket()).isEqualTo(bracket);
      for (int wave = 0; wave < run.waves().size(); wave++) {
        assertThat(SimulatedTournament.list(resumed.wave(wave).orElseThrow()))
            .isEqualTo(run.waves().get(wave));
      }
    }
  }

  @Test
  void gameIsReplayedOnlyIfNoSoundGameRestsOnIt() {
    GameResult failed =
        SimulatedTournament.with(
            SimulatedTournament.game(1, 1, 0, 7, 1), Soundness.START_FAILED, 0);
    GameResult tieBreak = SimulatedTournament.game(2, 2, 0, 7, 1);
    GameResult ownSemiFinal = SimulatedTournament.game(2, 1, 3, 0, 1);
    GameResult otherSemiFinal = SimulatedTournament.game(2, 1, 1, 2, 1);
    GameResult theFinal = SimulatedTournament.game(2, 1, 1, 3, 1);
    for (GameResult later : List.of(tieBreak, ownSemiFinal, otherSemiFinal, theFinal)) {
      assertThat(hearing(ONE_BLOCK, field(8, 2, 1), List.of(failed, later)).mayReplay(failed))
          .isEqualTo(later.equals(otherSemiFinal));
      GameResult unsound = SimulatedTournament.with(later, Soundness.VOID, 0);
      assertThat(hearing(ONE_BLOCK, field(8, 2, 1), List.of(failed, unsound)).mayReplay(failed))
          .isTrue();
    }
  }
}
