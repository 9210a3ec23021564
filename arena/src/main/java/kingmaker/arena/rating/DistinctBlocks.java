package kingmaker.arena.rating;

import java.util.Arrays;
import java.util.BitSet;
import java.util.function.IntConsumer;

/** The games gathered into blocks, without the blocks that copy another game for game. */
final class DistinctBlocks {
  private final int[] starts;
  private final int[] games;
  private final BitSet copies = new BitSet();
  private final int identicalGames;

  DistinctBlocks(Results results) {
    long[] ids = new long[results.size()];
    Arrays.setAll(ids, results::block);
    long[] distinct = distinct(ids);
    int[] blockOf = new int[ids.length];
    starts = new int[distinct.length + 1];
    for (int game = 0; game < ids.length; game++) {
      boolean sameAsLast = game > 0 && ids[game] == ids[game - 1];
      blockOf[game] = sameAsLast ? blockOf[game - 1] : Arrays.binarySearch(distinct, ids[game]);
      starts[blockOf[game]]++;
    }
    for (int block = 1; block < starts.length; block++) {
      starts[block] += starts[block - 1];
    }
    games = new int[ids.length];
    for (int game = ids.length - 1; game >= 0; game--) {
      games[--starts[blockOf[game]]] = game;
    }
    long[] keys = new long[results.size()];
    Arrays.setAll(keys, results::key);
    identicalGames = repeats(keys).cardinality();
    if (identicalGames > 0) {
      long[] blockKeys = new long[distinct.length];
      Arrays.setAll(blockKeys, block -> key(results, block));
      copies.or(repeats(blockKeys));
    }
  }

  /** Returns how many games repeat an earlier one. */
  int identicalGames() {
    return identicalGames;
  }

  /** Returns how many blocks repeat an earlier one. */
  int copies() {
    return copies.cardinality();
  }

  /** Visits each block that is no copy: first its games, then {@code endOfBlock}. */
  void forEach(IntConsumer game, Runnable endOfBlock) {
    for (int block = 0; block < starts.length - 1; block++) {
      if (!copies.get(block)) {
        for (int i = starts[block]; i < starts[block + 1]; i++) {
          game.accept(games[i]);
        }
        endOfBlock.run();
      }
    }
  }

  private long key(Results results, int block) {
    long sum = 0;
    for (int i = starts[block]; i < starts[block + 1]; i++) {
      if (results.key(games[i]) == 0) {
        return 0;
      }
      sum += results.key(games[i]);
    }
    return sum;
  }

  /** Marks each non-zero key that equals an earlier one. */
  private static BitSet repeats(long[] keys) {
    long[] table = new long[Integer.highestOneBit(keys.length + keys.length / 2 + 1) * 2];
    int mask = table.length - 1;
    BitSet repeats = new BitSet();
    for (int i = 0; i < keys.length; i++) {
      if (keys[i] != 0) {
        int slot = (int) (keys[i] >>> Integer.SIZE) & mask;
        while (table[slot] != 0 && table[slot] != keys[i]) {
          slot = (slot + 1) & mask;
        }
        repeats.set(i, table[slot] != 0);
        table[slot] = keys[i];
      }
    }
    return repeats;
  }

  private static long[] distinct(long[] values) {
    long[] sorted = values.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (long value : sorted) {
      if (count == 0 || value != sorted[count - 1]) {
        sorted[count++] = value;
      }
    }
    return Arrays.copyOf(sorted, count);
  }
}
