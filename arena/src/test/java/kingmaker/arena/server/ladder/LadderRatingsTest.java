package kingmaker.arena.server.ladder;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.store.GameFeed;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class LadderRatingsTest {
  private final Random random = new Random(5);
  private final LadderRatings ratings = new LadderRatings(RateBy.RANKS);
  private final List<GameFeed.Item> games = new ArrayList<>();
  private final Player weak = new Player("weak", "1300");
  private final Player middle = new Player("middle", "1500");
  private final Player strong = new Player("strong", "1700");

  @BeforeEach
  void playALadder() {
    for (int round = 0; round < 4; round++) {
      play(weak, middle, 25);
      play(middle, strong, 25);
      play(strong, weak, 25);
    }
  }

  @Test
  void rowsAreRankedWithIntervalsAroundTheTruth() {
    Leaderboard board = board(ratings, weak, middle, strong);
    assertThat(board.games()).isEqualTo(600);
    assertThat(board.rows())
        .extracting(Leaderboard.Row::name)
        .containsExactly("strong", "middle", "weak");
    for (Leaderboard.Row row : board.rows()) {
      assertThat(Double.parseDouble(row.fingerprint())).isBetween(row.eloLow(), row.eloHigh());
      assertThat(row.eloHigh() - row.eloLow()).isLessThan(100);
      assertThat(row.wins() + row.losses()).isEqualTo(row.games()).isEqualTo(400);
    }
  }

  @Test
  void aNewVersionStartsFromNothingAndLeavesTheOthersAndTheHistoryAlone() {
    Leaderboard before = board(ratings, weak, middle, strong);
    Player broken = new Player("strong", "-3000");
    Leaderboard.Row unplayed = board(ratings, weak, middle, broken).rows().get(2);
    assertThat(unplayed.fingerprint()).isEqualTo("-3000");
    assertThat(unplayed.games()).isZero();

    play(broken, weak, 10);
    Leaderboard after = board(ratings, weak, middle, broken);
    assertThat(after.rows().get(2).games()).isEqualTo(20);
    assertThat(after.rows().get(2).elo()).isLessThan(1000);
    for (String name : List.of("weak", "middle")) {
      assertThat(row(after, name).elo()).isCloseTo(row(before, name).elo(), within(3.0));
    }
    assertThat(row(after, "strong").history()).containsAll(row(before, "strong").history());
    assertThat(row(board(ratings, weak, middle, strong), "strong").games()).isEqualTo(400);
  }

  @Test
  void theHistoryIsBoundedAndTheSameAfterARestart() {
    board(ratings, weak, middle, strong);
    play(weak, strong, 700);
    LadderRatings restarted = new LadderRatings(RateBy.RANKS);
    restarted.add(games);
    Leaderboard board = board(ratings, weak, middle, strong);
    assertThat(board(restarted, weak, middle, strong)).isEqualTo(board);
    assertThat(row(board, "weak").history())
        .hasSizeBetween(LadderRatings.MOST_POINTS / 2, LadderRatings.MOST_POINTS + 1)
        .isSortedAccordingTo(Comparator.comparingInt(Leaderboard.Point::games));
  }

  @Test
  void hundredsOfRetiredVersionsLeaveTheOthersWhereTheyWere() {
    double before = row(board(ratings, weak, middle, strong), "middle").elo();
    for (int version = 0; version < VersionRatings.MOST_RETIRED + 50; version++) {
      play(new Player("strong", "1700." + version), middle, 1);
    }
    Leaderboard.Row after = ratings.leaderboard(List.of(middle), Set.of()).rows().get(0);
    assertThat(after.elo()).isCloseTo(before, within(15.0));
  }

  private static Leaderboard.Row row(Leaderboard board, String name) {
    return board.row(name).orElseThrow();
  }

  private static Leaderboard board(LadderRatings of, Player... active) {
    for (int points = 0; of.extendHistory(); points++) {
      assertThat(points).isLessThan(LadderRatings.MOST_POINTS);
    }
    return of.leaderboard(List.of(active), Set.of());
  }

  /** A version's fingerprint is its true rating. */
  private void play(Player one, Player other, int blocks) {
    double gap = Double.parseDouble(other.fingerprint()) - Double.parseDouble(one.fingerprint());
    for (int game = 0; game < 2 * blocks; game++) {
      boolean won = random.nextDouble() < 1 / (1 + Math.pow(10, gap / 400));
      int[] ranks = won ? new int[] {1, 2} : new int[] {2, 1};
      GameFeed.Item item =
          new GameFeed.Item(
              games.size() + 1, games.size() / 2, List.of(one, other), ranks, 0, 0, List.of());
      games.add(item);
      ratings.add(List.of(item));
    }
  }
}
