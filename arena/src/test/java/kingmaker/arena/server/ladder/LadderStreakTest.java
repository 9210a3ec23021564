package kingmaker.arena.server.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.server.ladder.Matchmaker.Candidate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LadderStreakTest {
  @ParameterizedTest
  @CsvSource({"0.01, 10", "0.5, 20", "2, 80"})
  void theSlowerTheBotsTheMoreBlocksAreChosenFromTheWholeField(double seconds, int expected) {
    LadderStreak streak = new LadderStreak();
    int fromWholeField = 0;
    for (int block = 0; block < 80; block++) {
      fromWholeField += streak.prefersRunningBots(1) ? 0 : 1;
      streak.played(1, seconds, seconds);
    }
    assertThat(fromWholeField).isEqualTo(expected);
  }

  @Test
  void slowLaunchesDoNotEndAStreakOfQuickBots() {
    LadderStreak launching = new LadderStreak();
    launching.played(1, 2 * LadderStreak.MOST_SECONDS, 0.01);
    assertThat(launching.prefersRunningBots(1)).isTrue();
  }

  @Test
  void aCoreStaysWithOneCompetitionOnlyForAWhile() {
    LadderStreak streak = new LadderStreak();
    streak.played(1, 1, 1);
    assertThat(streak.staysWith(1)).isTrue();
    assertThat(streak.staysWith(2)).isFalse();
    assertThat(streak.prefersRunningBots(2)).isFalse();
    streak.played(1, LadderStreak.COMPETITION_SECONDS, LadderStreak.COMPETITION_SECONDS);
    assertThat(streak.staysWith(1)).isFalse();
  }

  @Test
  void runningBotsArePreferredOnlyIfTheyAreEnoughAndOneNeedsGames() {
    // The first four are settled.
    List<Candidate> field =
        IntStream.range(0, 9)
            .mapToObj(n -> new Candidate(new Player("t" + n, "1"), 1500, n < 4 ? 20 : 90, 50, 0, 1))
            .toList();
    assertThat(narrowed(field, 1, 5)).isEqualTo(field.subList(1, 5));
    assertThat(narrowed(field, 4, 7)).isEqualTo(field);
    assertThat(narrowed(field, 0, 4)).isEqualTo(field);
  }

  private static List<Candidate> narrowed(List<Candidate> field, int from, int to) {
    Set<Player> running =
        field.subList(from, to).stream().map(Candidate::player).collect(Collectors.toSet());
    return Matchmaker.narrowed(field, running, 2);
  }
}
