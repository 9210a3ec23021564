package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Generates, lazily, every way to choose a group from the bots numbered from 0. */
final class Combinations {
  /**
   * Groups are ordered so that this many bots stay the same while the others change. That way, few
   * processes are launched.
   */
  private static final int BAND = 6;

  private Combinations() {}

  /**
   * Returns the number of groups. If it is huge, returns some number above the limit on a
   * schedule's size.
   */
  static long count(int bots, int size) {
    double count = 1;
    for (int i = 0; i < size; i++) {
      count = count * (bots - i) / (i + 1);
    }
    return Math.round(Math.min(count, 1e10));
  }

  /** Returns the groups, each in ascending order. */
  static Stream<List<Integer>> of(int bots, int size) {
    if (bots < size) {
      return Stream.empty();
    }
    List<Integer> first = IntStream.range(0, size).boxed().toList();
    return Stream.iterate(
        first, Objects::nonNull, group -> size == 2 ? nextPair(group, bots) : next(group, bots));
  }

  private static @Nullable List<Integer> nextPair(List<Integer> pair, int bots) {
    int staying = pair.get(0);
    int passing = pair.get(1);
    int band = staying - staying % BAND;
    if (staying + 1 < Math.min(passing, band + BAND)) {
      return List.of(staying + 1, passing);
    }
    if (passing + 1 < bots) {
      return List.of(band, passing + 1);
    }
    return band + BAND + 1 < bots ? List.of(band + BAND, band + BAND + 1) : null;
  }

  private static @Nullable List<Integer> next(List<Integer> group, int bots) {
    int size = group.size();
    for (int moved = size - 1; moved >= 0; moved--) {
      if (group.get(moved) < bots - size + moved) {
        List<Integer> next = new ArrayList<>(group.subList(0, moved));
        for (int bot = group.get(moved) + 1; next.size() < size; bot++) {
          next.add(bot);
        }
        return next;
      }
    }
    return null;
  }
}
