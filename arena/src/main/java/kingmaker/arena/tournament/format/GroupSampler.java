package kingmaker.arena.tournament.format;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import kingmaker.arena.match.openings.Seeds;

/**
 * Divides bots into groups, round after round, so that all pairs meet about equally often. A round
 * starts as a shuffle; then two bots trade groups whenever that doesn't raise the sum of the
 * squared counts of meetings. The order of the bots in the file plays no part.
 */
final class GroupSampler {
  private static final int TRADES_A_SEAT = 60;

  private final int seats;
  private final int blocksPerBot;
  private final List<Integer> byName;
  private final int[][] meetings;

  /**
   * The algorithm of java.util.Random is fully specified, unlike newer generators, so schedules are
   * reproducible.
   */
  private final Random random;

  GroupSampler(Participants field, int blocksPerBot) {
    this.blocksPerBot = blocksPerBot;
    seats = field.seats();
    byName =
        IntStream.range(0, field.size())
            .boxed()
            .sorted(Comparator.comparing(field.names()::get))
            .toList();
    meetings = new int[field.size()][field.size()];
    random = new Random(Seeds.mix(field.seed(), "groups"));
  }

  List<List<Integer>> nextRound() {
    int[][] groups = deal();
    Set<List<Integer>> present = new HashSet<>();
    for (int[] group : groups) {
      present.add(sorted(group));
      for (int seat = 0; seat < seats; seat++) {
        for (int other = 0; other < seat; other++) {
          meet(group[seat], group[other], 1);
        }
      }
    }
    for (long i = 0; i < (long) TRADES_A_SEAT * seats * groups.length; i++) {
      int[] first = groups[random.nextInt(groups.length)];
      int[] second = groups[random.nextInt(groups.length)];
      tryTrade(first, random.nextInt(seats), second, random.nextInt(seats), present);
    }
    return Arrays.stream(groups).map(GroupSampler::sorted).toList();
  }

  /**
   * Cuts a shuffled ring of the bots into groups, going round until every bot is in equally many.
   */
  private int[][] deal() {
    List<Integer> ring = new ArrayList<>(byName);
    Collections.shuffle(ring, random);
    int[][] groups = new int[ring.size() * blocksPerBot / seats][seats];
    for (int i = 0; i < groups.length * seats; i++) {
      groups[i / seats][i % seats] = ring.get(i % ring.size());
    }
    return groups;
  }

  private void tryTrade(int[] first, int i, int[] second, int j, Set<List<Integer>> present) {
    if (contains(first, second[j]) || contains(second, first[i])) {
      return;
    }
    if (trade(first, i, second, j) > 0
        || present.contains(sorted(first))
        || present.contains(sorted(second))) {
      trade(first, i, second, j);
      return;
    }
    present.add(sorted(first));
    present.add(sorted(second));
    present.remove(sortedWith(first, i, second[j]));
    present.remove(sortedWith(second, j, first[i]));
  }

  /** Returns by how much the trade changed the sum of squares. */
  private int trade(int[] first, int i, int[] second, int j) {
    int leaving = first[i];
    return replace(first, i, second[j]) + replace(second, j, leaving);
  }

  private int replace(int[] group, int seat, int bot) {
    int change = 0;
    for (int other = 0; other < seats; other++) {
      if (other != seat) {
        change += meet(group[seat], group[other], -1) + meet(bot, group[other], 1);
      }
    }
    group[seat] = bot;
    return change;
  }

  private int meet(int a, int b, int step) {
    int before = meetings[a][b];
    meetings[a][b] += step;
    meetings[b][a] += step;
    return step * (2 * before + step);
  }

  private static boolean contains(int[] group, int bot) {
    for (int member : group) {
      if (member == bot) {
        return true;
      }
    }
    return false;
  }

  private static List<Integer> sortedWith(int[] group, int seat, int bot) {
    int[] changed = group.clone();
    changed[seat] = bot;
    return sorted(changed);
  }

  private static List<Integer> sorted(int[] group) {
    return Arrays.stream(group).sorted().boxed().toList();
  }
}
