package kingmaker.arena.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class MatchingTest {
  @Test
  void agreesWithExhaustiveSearchOnWhatCanBePaired() {
    Random random = new Random(1);
    for (int trial = 0; trial < 1500; trial++) {
      int size = 2 + random.nextInt(12);
      BitSet[] edges = graph(size, 0.1 + 0.3 * random.nextDouble(), random);
      int open = (1 << size) - 1;
      int most = mostPairs(edges, open);
      Matching matching = new Matching(edges, IntStream.range(0, size).boxed().toList());
      int settled = 0;
      for (int attempt = 0; attempt < 2 * size; attempt++) {
        int a = random.nextInt(size);
        int b = random.nextInt(size);
        int both = 1 << a | 1 << b;
        boolean possible =
            edges[a].get(b)
                && (open & both) == both
                && settled + 1 + mostPairs(edges, open & ~both) == most;
        assertThat(matching.settle(a, b)).as("trial %s", trial).isEqualTo(possible);
        if (possible) {
          open &= ~both;
          settled++;
        }
      }
      int[] mates = matching.mates();
      assertThat(IntStream.range(0, size).filter(v -> mates[v] != Matching.NONE))
          .hasSize(2 * most)
          .allMatch(v -> mates[mates[v]] == v && edges[v].get(mates[v]));
    }
  }

  private static BitSet[] graph(int size, double density, Random random) {
    BitSet[] edges = new BitSet[size];
    Arrays.setAll(edges, vertex -> new BitSet());
    for (int a = 0; a < size; a++) {
      for (int b = 0; b < a; b++) {
        if (random.nextDouble() < density) {
          edges[a].set(b);
          edges[b].set(a);
        }
      }
    }
    return edges;
  }

  private static int mostPairs(BitSet[] edges, int open) {
    if (open == 0) {
      return 0;
    }
    int a = Integer.numberOfTrailingZeros(open);
    int rest = open & ~(1 << a);
    int most = mostPairs(edges, rest);
    for (int b = edges[a].nextSetBit(0); b >= 0; b = edges[a].nextSetBit(b + 1)) {
      if ((rest >> b & 1) == 1) {
        most = Math.max(most, 1 + mostPairs(edges, rest & ~(1 << b)));
      }
    }
    return most;
  }
}
