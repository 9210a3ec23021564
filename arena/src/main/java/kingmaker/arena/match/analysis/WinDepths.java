package kingmaker.arena.match.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;

/** The wins that a bot had in critical positions, and those it missed, by their depth in plies. */
public final class WinDepths {
  /**
   * The depth at which each band begins. At depths that a search can reach, a band spans one move
   * of each side.
   */
  private static final List<Integer> BANDS = List.of(1, 3, 5, 7, 9, 13, 21);

  private final NavigableMap<Integer, Count> byPlies = new TreeMap<>();

  /** How often the bot had a win, and how often it missed it. */
  public record Count(long had, long missed) {
    Count plus(Count other) {
      return new Count(had + other.had, missed + other.missed);
    }
  }

  /** The wins of neighbouring depths. The label gives the depths that occurred, as in 9–11. */
  public record Band(String label, long had, long missed) {}

  void add(int plies, boolean missed) {
    byPlies.merge(plies, new Count(1, missed ? 1 : 0), Count::plus);
  }

  WinDepths copy() {
    WinDepths copy = new WinDepths();
    copy.byPlies.putAll(byPlies);
    return copy;
  }

  Map<Integer, Count> byPlies() {
    return byPlies;
  }

  public long missed() {
    return byPlies.values().stream().mapToLong(Count::missed).sum();
  }

  public Optional<Integer> shortestMissed() {
    return missedAt(1);
  }

  /** Of two middle values it takes the lower, so that the median is a depth that occurred. */
  public Optional<Integer> medianMissed() {
    return missedAt(Math.max(1, (missed() + 1) / 2));
  }

  /** Returns the bands in which the bot had a win, the shortest first. */
  public List<Band> bands() {
    List<Band> bands = new ArrayList<>();
    for (int i = 0; i < BANDS.size(); i++) {
      int end = i + 1 < BANDS.size() ? BANDS.get(i + 1) : Integer.MAX_VALUE;
      NavigableMap<Integer, Count> band = byPlies.subMap(BANDS.get(i), true, end, false);
      if (!band.isEmpty()) {
        Count sum = band.values().stream().reduce(Count::plus).orElseThrow();
        String label = band.firstKey() + (band.size() == 1 ? "" : "–" + band.lastKey());
        bands.add(new Band(label, sum.had(), sum.missed()));
      }
    }
    return bands;
  }

  private Optional<Integer> missedAt(long place) {
    long seen = 0;
    for (Map.Entry<Integer, Count> depth : byPlies.entrySet()) {
      seen += depth.getValue().missed();
      if (seen >= place) {
        return Optional.of(depth.getKey());
      }
    }
    return Optional.empty();
  }
}
