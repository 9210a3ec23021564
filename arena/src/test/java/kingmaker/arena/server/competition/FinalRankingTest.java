package kingmaker.arena.server.competition;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import org.junit.jupiter.api.Test;

class FinalRankingTest {
  private static final List<String> BOTS = List.of("a", "b", "c", "d");

  /** Takes games such as {@code a>b} and {@code a=b}. */
  private static FinalRanking ranking(RatingOptions options, String eligible, String games) {
    Results results = new Results(BOTS);
    for (String game : games.split(" ", -1)) {
      int[] bots = {game.charAt(0) - 'a', game.charAt(2) - 'a'};
      results.add(results.size() + 1, bots, new int[] {1, game.charAt(1) == '=' ? 1 : 2}, 0, 0);
    }
    return new FinalRanking(
        Standings.of(results, options), List.of(), Set.of(eligible.split(" ", -1)));
  }

  private static FinalResult result(String eligible, String games) {
    return ranking(RatingOptions.defaults(), eligible, games).result();
  }

  @Test
  void theBestTeamThatMayWinDoes() {
    assertThat(result("a b c", "a>b a>c b>c"))
        .isEqualTo(new FinalResult(List.of("a"), List.of(), ""));
    assertThat(result("b c", "a>b a>c b>c").winners()).containsExactly("b");
    assertThat(result("d", "a>b a>c b>c").winners()).as("without a game").isEmpty();
  }

  @Test
  void theAlphabetBreaksNoTie() {
    assertThat(result("a b c", "a>b b>c c>a").winners()).containsExactly("a", "b", "c");
    assertThat(result("b", "a=b"))
        .as("level with a staff bot")
        .isEqualTo(new FinalResult(List.of("b"), List.of(), ""));
  }

  @Test
  void theTieBreakThatDecidesIsNamed() {
    assertThat(result("a b c d", "b>a a>c a>d c>b b>d d>c"))
        .isEqualTo(new FinalResult(List.of("b"), List.of("a"), "the games between them"));
    RatingOptions swiss =
        RatingOptions.defaults()
            .withFinalOrder(List.of("c", "a"))
            .withColumn("buchholz", Map.of("a", 1.0, "c", 2.0));
    assertThat(ranking(swiss, "a b c d", "a>b c>d").result())
        .isEqualTo(new FinalResult(List.of("c"), List.of("a"), "the Buchholz score"));
  }

  @Test
  void teamsThatAreTiedForAnyPlaceShareIt() {
    assertThat(ranking(RatingOptions.defaults(), "a b c d", "a>b a>c a>d b=c b>d c>d").places())
        .isEqualTo(Map.of("a", 1, "b", 2, "c", 2, "d", 4));
    assertThat(ranking(RatingOptions.defaults(), "b c d", "a>b a>c a>d b=c b>d c>d").places())
        .isEqualTo(Map.of("b", 1, "c", 1, "d", 3));
  }

  @Test
  void aFinalByTotalScoreIsLevelOnlyOnThatScore() {
    RatingOptions byScore = RatingOptions.defaults().withOrder(RatingOptions.Order.SCORE);
    assertThat(
            ranking(
                    byScore.withColumn(Standings.TOTAL_SCORE, Map.of("a", 9.0, "b", 2.0)),
                    "a b",
                    "a>b b>a")
                .result())
        .isEqualTo(new FinalResult(List.of("a"), List.of(), ""));
    assertThat(
            ranking(
                    byScore.withColumn(Standings.TOTAL_SCORE, Map.of("a", 5.0, "b", 5.0)),
                    "a b",
                    "b>a")
                .result())
        .isEqualTo(new FinalResult(List.of("b"), List.of("a"), "points"));
  }
}
