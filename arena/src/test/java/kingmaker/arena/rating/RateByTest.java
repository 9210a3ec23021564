package kingmaker.arena.rating;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import kingmaker.arena.rating.Standings.Row;
import kingmaker.sdk.game.Rules;
import org.junit.jupiter.api.Test;

class RateByTest {
  private static final RatingOptions BY_WINS = RatingOptions.defaults().withRateBy(RateBy.WINS);

  @Test
  void theWinnerBeatsAllAndAForfeitIsBelowTheRest() {
    assertThat(oneGame(new int[] {2, 1, 4, 3}, 0b1000).rows())
        .extracting(Row::name, row -> Math.round(6 * row.points()), Row::wins, Row::forfeits)
        .containsExactly(
            tuple("b", 6L, 1, 0), tuple("a", 3L, 0, 0), tuple("c", 3L, 0, 0), tuple("d", 0L, 0, 1));
  }

  @Test
  void aGameWithoutAWinnerLeavesAllLevel() {
    assertThat(oneGame(new int[] {1, 1, 4, 3}, 0).rows())
        .extracting(Row::points, Row::draws, row -> Math.round(row.elo()))
        .containsOnly(tuple(0.5, 1, 1500L));
  }

  @Test
  void aBotThatOnlySurvivesIsFirstByRanksAndLastByWins() {
    Results results = new Results(List.of("turtle", "a", "b", "c"));
    for (int game = 0; game < 30; game++) {
      int[] bots = {0, 1 + game % 3, 1 + (game + 1) % 3, 1 + (game + 2) % 3};
      results.add(game, bots, new int[] {2, 1, 3, 4}, 0, 0);
    }

    assertThat(Standings.of(results, RatingOptions.defaults()).rows().get(0).name())
        .isEqualTo("turtle");
    assertThat(Standings.of(results, BY_WINS).rows().get(3).name()).isEqualTo("turtle");
  }

  @Test
  void onlyKingOfTheHillForThreeOrFourIsUsuallyRatedByWins() {
    Rules hill = Rules.of("king-of-the-hill");

    assertThat(List.of(2, 3, 4))
        .map(players -> RateBy.usualFor(hill.withPlayers(players)))
        .containsExactly(RateBy.RANKS, RateBy.WINS, RateBy.WINS);
    assertThat(RateBy.usualFor(Rules.of("kings-valley"))).isEqualTo(RateBy.RANKS);
  }

  private static Standings oneGame(int[] ranks, int forfeited) {
    Results results = new Results(List.of("a", "b", "c", "d"));
    results.add(1, new int[] {0, 1, 2, 3}, ranks, forfeited, 0);
    return Standings.of(results, BY_WINS);
  }
}
