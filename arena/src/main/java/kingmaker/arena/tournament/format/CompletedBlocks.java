package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RateBy;

/**
 * Collects the games of a format that has one block a round, and gives out whole blocks in round
 * order. Short games end first, so taking them in order of arrival would bias a result.
 */
final class CompletedBlocks {
  private final int seats;
  private final RateBy rateBy;
  private final Map<Integer, List<GameResult>> waiting = new HashMap<>();
  private int taken;

  CompletedBlocks(int seats, RateBy rateBy) {
    this.rateBy = rateBy;
    this.seats = seats;
  }

  void add(GameResult result) {
    waiting.computeIfAbsent(result.round(), round -> new ArrayList<>(seats)).add(result);
  }

  boolean hasNext() {
    return waiting.getOrDefault(taken + 1, List.of()).size() == seats;
  }

  List<GameResult> next() {
    return Objects.requireNonNull(waiting.remove(++taken));
  }

  /** Returns the round of the last block that was given out, or 0. */
  int taken() {
    return taken;
  }

  /** Returns the ids of the games that have not been given out. */
  List<Long> waitingIds() {
    return waiting.values().stream().flatMap(List::stream).map(GameResult::id).sorted().toList();
  }

  static int seatOf(int bot, GameResult game) {
    int seat = 0;
    while (game.bots()[seat] != bot) {
      seat++;
    }
    return seat;
  }

  /** Returns 1 if a bot counts as above another, -1 if below, and 0 for a tie. */
  int compare(int bot, int other, GameResult game) {
    int[] order = rateBy.order(game.ranks(), game.forfeited());
    return Integer.signum(order[seatOf(other, game)] - order[seatOf(bot, game)]);
  }
}
