package kingmaker.arena.match.analysis;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Adds up games for all their bots. As in the standings, hidden bots have no row. Their games
 * count, but are never shown as examples. Thread-safe.
 */
public final class AccuracyByBot {
  private final Set<String> hidden;
  private final Map<String, AccuracyCounter> byName = new ConcurrentHashMap<>();

  public AccuracyByBot(Set<String> hidden) {
    this.hidden = hidden;
  }

  /** Returns the sums of a single game. */
  public static AccuracyByBot of(GameReview review) {
    AccuracyByBot tallies = new AccuracyByBot(Set.of());
    tallies.add(review);
    return tallies;
  }

  public void add(GameReview review) {
    List<String> names = review.game().fixture().names();
    boolean quotable = Collections.disjoint(names, hidden);
    for (int seat = 0; seat < names.size(); seat++) {
      if (!hidden.contains(names.get(seat))) {
        byName.computeIfAbsent(names.get(seat), AccuracyCounter::new).add(review, seat, quotable);
      }
    }
  }

  /** Returns a bot's sums, which are all zero if it has no game. */
  public Accuracy of(String bot) {
    return byName.getOrDefault(bot, new AccuracyCounter(bot)).accuracy();
  }

  /** Returns the bots that have a game, the most accurate first. */
  public List<Accuracy> ranked() {
    return byName.values().stream()
        .map(AccuracyCounter::accuracy)
        .sorted(
            Comparator.comparingDouble(
                    (Accuracy bot) ->
                        bot.critical() == 0 ? 2 : (double) bot.blunders() / bot.critical())
                .thenComparing(Accuracy::name))
        .toList();
  }
}
