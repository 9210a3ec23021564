package kingmaker.arena.rating;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntFunction;

/**
 * How ratings changed as games came in. A checkpoint is a number of games. The ratings there are a
 * fit of only that many games, so later games never change them and they are computed once. Not
 * thread-safe.
 *
 * @param <P> what is kept of one bot's rating at one checkpoint
 */
public final class RatingHistory<P> {
  private final IntFunction<Map<String, P>> fit;
  private final NavigableMap<Integer, Map<String, P>> fits = new TreeMap<>();

  /** {@code fit} rates the first so many games, and returns a point for each bot's name. */
  public RatingHistory(IntFunction<Map<String, P>> fit) {
    this.fit = fit;
  }

  /**
   * Drops the fits that are not at these checkpoints, and computes the first that is missing. It
   * computes only one, so that a caller can show a partial history while the rest is computed.
   *
   * @return whether one was missing
   */
  public boolean computeNext(List<Integer> checkpoints) {
    fits.keySet().retainAll(checkpoints);
    for (int games : checkpoints) {
      if (!fits.containsKey(games)) {
        fits.put(games, fit.apply(games));
        return true;
      }
    }
    return false;
  }

  /** Computes the fits at all these checkpoints, and keeps those computed before. */
  public void compute(List<Integer> checkpoints) {
    checkpoints.forEach(games -> fits.computeIfAbsent(games, fit::apply));
  }

  /** Returns a bot's points at the computed checkpoints below {@code games}, oldest first. */
  public List<P> before(int games, String bot) {
    return fits.headMap(games).values().stream()
        .map(points -> points.get(bot))
        .filter(Objects::nonNull)
        .toList();
  }
}
