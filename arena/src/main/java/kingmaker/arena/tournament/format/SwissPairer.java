package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Pairs a Swiss tournament, round after round. With an odd number of bots, a dummy is added, and
 * its opponent has the bye. No pairing repeats, so no bot gets a second bye early.
 *
 * <p>Choosing the best pairing in each round may make a later round impossible, though not before
 * there have been half as many rounds as bots (Dirac's theorem). A small tournament gets that far,
 * so it keeps a reserve: a list of future rounds in which all remaining pairs meet. A pairing is
 * accepted only if a new reserve exists after it.
 */
final class SwissPairer {
  private static final int MOST_BOTS_WITH_RESERVE = 64;
  private static final int ATTEMPTS = 100;

  private final int bots;
  private final int size;
  private final Random random;
  private BitSet[] unmet = new BitSet[0];
  private List<int[]> reserve = new ArrayList<>();
  private int rounds;

  SwissPairer(int bots, long seed) {
    this.bots = bots;
    size = bots + bots % 2;
    random = new Random(seed);
  }

  /** Returns the next round's pairs, given all bots from first to last. One may be left out. */
  List<List<Integer>> nextRound(List<Integer> ranking) {
    if (rounds++ % (size - 1) == 0) {
      forgetMeetings();
    }
    int[] opponents = preferred(ranking);
    if (bots <= MOST_BOTS_WITH_RESERVE) {
      Optional<List<int[]>> after = reserveFor(without(unmet, opponents), reserve.size() - 1);
      if (after.isPresent()) {
        reserve = after.get();
      } else {
        opponents = Collections.min(reserve, Comparator.comparingInt(r -> mismatch(r, ranking)));
        reserve.remove(opponents);
      }
    }
    unmet = without(unmet, opponents);
    List<List<Integer>> pairs = new ArrayList<>();
    BitSet listed = new BitSet();
    for (int bot : ranking) {
      if (!listed.get(bot) && opponents[bot] < bots) {
        pairs.add(List.of(bot, opponents[bot]));
        listed.set(opponents[bot]);
      }
    }
    return pairs;
  }

  private void forgetMeetings() {
    unmet = new BitSet[size];
    for (int bot = 0; bot < size; bot++) {
      unmet[bot] = new BitSet();
      unmet[bot].set(0, size);
      unmet[bot].clear(bot);
    }
    reserve = new ArrayList<>();
    if (bots <= MOST_BOTS_WITH_RESERVE) {
      IntStream.range(0, size - 1)
          .forEach(round -> reserve.add(CircleMethod.opponents(size, round)));
    }
  }

  /**
   * Gives the bye to the lowest possible bot. Then gives each bot, from the top, the highest
   * opponent that still lets the rest be paired with the fewest repeats.
   */
  private int[] preferred(List<Integer> ranking) {
    List<Integer> order = new ArrayList<>(ranking);
    if (size > bots) {
      order.add(0, bots);
    }
    Matching matching = new Matching(unmet, order);
    if (size > bots) {
      int lowest = bots - 1;
      while (!matching.settle(bots, ranking.get(lowest))) {
        lowest--;
      }
    }
    for (int high = 0; high < bots; high++) {
      int low = high + 1;
      while (low < bots && !matching.settle(ranking.get(high), ranking.get(low))) {
        low++;
      }
    }
    int[] opponents = matching.mates();
    List<Integer> repeating = ranking.stream().filter(b -> opponents[b] == Matching.NONE).toList();
    for (int i = 0; i < repeating.size(); i++) {
      opponents[repeating.get(i)] = repeating.get(i ^ 1);
    }
    return opponents;
  }

  /** Tries to divide all the remaining pairs among that many rounds. */
  private Optional<List<int[]>> reserveFor(BitSet[] pairs, int roundsLeft) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, size).boxed().toList());
    for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
      List<int[]> found = new ArrayList<>();
      BitSet[] left = pairs;
      while (found.size() < roundsLeft) {
        Collections.shuffle(order, random);
        Matching matching = new Matching(left, order);
        if (!matching.isPerfect()) {
          break;
        }
        found.add(matching.mates());
        left = without(left, matching.mates());
      }
      if (found.size() == roundsLeft) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  /** Returns the sum of the squared gaps in rank between opponents. The dummy ranks last. */
  private int mismatch(int[] opponents, List<Integer> ranking) {
    int[] places = new int[size];
    Arrays.fill(places, bots);
    for (int place = 0; place < bots; place++) {
      places[ranking.get(place)] = place;
    }
    return IntStream.range(0, size)
        .map(bot -> places[bot] - places[opponents[bot]])
        .map(gap -> gap * gap)
        .sum();
  }

  private static BitSet[] without(BitSet[] pairs, int[] opponents) {
    BitSet[] left = new BitSet[pairs.length];
    for (int bot = 0; bot < pairs.length; bot++) {
      left[bot] = (BitSet) pairs[bot].clone();
      left[bot].clear(opponents[bot]);
    }
    return left;
  }
}
