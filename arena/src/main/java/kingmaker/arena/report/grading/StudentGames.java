package kingmaker.arena.report.grading;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RateBy;

/** One student's games, and their totals in games where all opponents are staff bots. */
final class StudentGames {
  private final int seats;
  private final RateBy rateBy;
  private final List<Long> gameIds = new ArrayList<>();
  private final Map<Long, Block> blocks = new HashMap<>();
  private int blocksDue;
  private int forfeits;
  private int failedStarts;
  private int staffForfeits;

  private static final class Block {
    /** Keyed by the opponent's index in the tournament's list of bots. */
    final Map<Integer, Integer> halfPoints = new HashMap<>();

    int soundGames;
    long key;
  }

  StudentGames(int seats, RateBy rateBy) {
    this.rateBy = rateBy;
    this.seats = seats;
  }

  /** Records a scheduled block in which all of this student's opponents are staff bots. */
  void expectBlock() {
    blocksDue++;
  }

  /** Notes any game of the student's, for their feedback. */
  void played(GameResult game) {
    gameIds.add(game.id());
  }

  /** Counts a game in which all other seats are staff. */
  void count(GameResult game, int seat) {
    int own = 1 << seat;
    if ((game.forfeited() & own) != 0) {
      forfeits++;
      failedStarts += game.soundness() == GameResult.Soundness.START_FAILED ? 1 : 0;
    }
    if (game.isVoid() || (game.forfeited() & ~own) != 0) {
      staffForfeits += game.isVoid() ? 0 : 1;
      return;
    }
    Block block = blocks.computeIfAbsent(game.block(), number -> new Block());
    block.soundGames++;
    block.key += Seeds.mix(game.copyKey() == 0 ? game.id() : game.copyKey(), seat);
    int[] order = rateBy.order(game.ranks(), game.forfeited());
    for (int other = 0; other < seats; other++) {
      if (other != seat) {
        int half = Integer.signum(order[other] - order[seat]) + 1;
        block.halfPoints.merge(game.bots()[other], half, Integer::sum);
      }
    }
  }

  /** Only complete blocks count, so that no one gets more games from the better seat. */
  StaffScore against(int staffBot) {
    List<Integer> halfPoints = new ArrayList<>();
    Set<Long> keys = new HashSet<>();
    for (Block block : blocks.values()) {
      Integer scored = block.halfPoints.get(staffBot);
      if (scored != null && block.soundGames == seats) {
        halfPoints.add(scored);
        keys.add(block.key);
      }
    }
    return StaffScore.of(halfPoints, seats, keys.size());
  }

  int gamesCounted() {
    return seats * (int) blocks.values().stream().filter(b -> b.soundGames == seats).count();
  }

  int gamesDue() {
    return seats * blocksDue;
  }

  List<Long> gameIds() {
    return gameIds;
  }

  int forfeits() {
    return forfeits;
  }

  int failedStarts() {
    return failedStarts;
  }

  int staffForfeits() {
    return staffForfeits;
  }
}
