package kingmaker.arena.report.grading;

import static org.assertj.core.api.Assertions.assertThat;

import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RateBy;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StudentGamesTest {
  @ParameterizedTest
  @CsvSource({"RANKS,0,100", "WINS,0,50", "WINS,1,0"})
  void outlastingAStaffBotThatDidNotWinEitherIsLevelByWins(
      RateBy method, int forfeited, int percent) {
    StudentGames games = new StudentGames(3, method);
    for (int id = 1; id <= 3; id++) {
      int[] bots = {0, 1, 2};
      int[] ranks = {2, 1, 3};
      games.count(
          new GameResult(id, 1, 1, bots, ranks, GameResult.Soundness.SOUND, forfeited, id), 0);
    }

    assertThat(games.against(1).percent()).isZero();
    assertThat(games.against(2).percent().intValue()).isEqualTo(percent);
  }
}
