package kingmaker.arena.server.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Set;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import org.junit.jupiter.api.Test;

class FinalResultTest {
  private static final List<String> BOTS = List.of("a", "b", "c", "d");

  /** Takes games such as {@code a>b} and {@code a=b}. */
  private static FinalResult result(RatingOptions options, String eligible, String games) {
    Results results = new Results(BOTS);
    for (String game : games.split(" ", -1)) {
      int[] bots = {game.charAt(0) - 'a', game.charAt(2) - 'a'};
      results.add(results.size() + 1, bots, new int[] {1, game.charAt(1) == '=' ? 1 : 2}, 0, 0);
    }
    return FinalResult.of(
        Standings.of(results, options), List.of(), Set.of(eligible.split(" ", -1)));
  }

  private static FinalResult result(String eligible, String games) {
    return result(RatingOptions.defaults(), eligible, games);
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
    assertThat(result(swiss, "a b c d", "a>b c>d"))
        .isEqualTo(new FinalResult(List.of("c"), List.of("a"), "the Buchholz score"));
  }
}
