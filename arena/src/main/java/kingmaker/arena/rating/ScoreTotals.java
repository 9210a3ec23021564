package kingmaker.arena.rating;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The sum of each bot's scores, in games that have scores. Not thread-safe. */
public final class ScoreTotals {
  /** A decimal sum is exact, so it does not depend on the order of the games. */
  private record Sum(BigDecimal total, int games) {
    Sum plus(Sum other) {
      return new Sum(total.add(other.total), games + other.games);
    }
  }

  private final Map<Integer, Sum> byBot = new HashMap<>();

  /** Adds a game's scores by seat, of which there may be none. */
  public void add(int[] bots, List<Double> scores) {
    for (int seat = 0; seat < scores.size(); seat++) {
      byBot.merge(bots[seat], new Sum(BigDecimal.valueOf(scores.get(seat)), 1), Sum::plus);
    }
  }

  void addAll(ScoreTotals other) {
    other.byBot.forEach((bot, sum) -> byBot.merge(bot, sum, Sum::plus));
  }

  double total(int bot) {
    Sum sum = byBot.get(bot);
    return sum == null ? 0 : sum.total().doubleValue();
  }

  /** Returns the options with a column each for the total and the mean, if there are any scores. */
  RatingOptions withColumns(RatingOptions options, List<String> names) {
    Map<String, Double> totals = new HashMap<>();
    Map<String, Double> means = new HashMap<>();
    byBot.forEach(
        (bot, sum) -> {
          totals.put(names.get(bot), total(bot));
          means.put(names.get(bot), total(bot) / sum.games());
        });
    return byBot.isEmpty()
        ? options
        : options.withColumn(Standings.TOTAL_SCORE, totals).withColumn(Standings.MEAN_SCORE, means);
  }
}
