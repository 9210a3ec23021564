package kingmaker.arena.rating;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Puts bots in order. */
final class Ranking {
  /** A bot, and the figures of its own that may rank it. */
  record Entry(
      int bot,
      String name,
      ResultCounts tally,
      double points,
      double totalScore,
      Ratings.Estimate rating) {}

  private Ranking() {}

  /** Returns the entries, which are given by the bots' numbers, from first to last. */
  static List<Entry> sort(List<Entry> entries, CrossTable table, RatingOptions options) {
    Map<String, Integer> places = new HashMap<>();
    options.finalOrder().forEach(name -> places.putIfAbsent(name, places.size()));
    boolean byElo = options.order() == RatingOptions.Order.ELO;
    boolean byScore = options.order() == RatingOptions.Order.SCORE;
    long[][] keys = new long[entries.size()][];
    for (Entry entry : entries) {
      double headToHead = 0;
      double sonnebornBerger = 0;
      for (Entry other : entries) {
        double score = table.score(entry.bot(), other.bot());
        if (comparable(other.points()) == comparable(entry.points())) {
          headToHead += score - table.score(other.bot(), entry.bot());
        }
        sonnebornBerger += score * other.points();
      }
      long elo = Math.round(entry.rating().elo() * 1e3);
      keys[entry.bot()] =
          new long[] {
            -places.getOrDefault(entry.name(), places.size()),
            (byElo || byScore) && entry.tally().games() == 0 ? 0 : 1,
            byElo ? elo : 0,
            byScore ? comparable(entry.totalScore()) : 0,
            comparable(entry.points()),
            comparable(headToHead),
            comparable(sonnebornBerger),
            entry.tally().wins,
            elo
          };
    }
    Comparator<Entry> highestFirst = (a, b) -> Arrays.compare(keys[b.bot()], keys[a.bot()]);
    List<Entry> sorted = new ArrayList<>(entries);
    sorted.sort(highestFirst.thenComparing(Entry::name));
    return sorted;
  }

  /**
   * Rounds away floating-point error, which depends on the order of games and must not break a tie.
   */
  private static long comparable(double points) {
    return Math.round(points * 1e4);
  }
}
