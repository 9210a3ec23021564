package kingmaker.arena.match.query;

import java.time.Duration;
import java.util.Arrays;
import java.util.Random;
import java.util.function.LongSupplier;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.State;

/** Counts the move paths of each length from a position. */
final class Perft {
  private static final int MAX_DEPTH = 64;
  private static final double MAX_PATHS = 2e9;

  /** Stops an added game whose rules are slow, which the estimate of the paths cannot detect. */
  private static final Duration MAX_TIME = Duration.ofMinutes(1);

  private static final int PROBES = 200;
  private static final int POSITIONS_PER_CLOCK_READING = 1024;

  private final long[] counts;
  private final MoveList[] moves;
  private final LongSupplier nanoClock;
  private final long started;
  private long positions;

  private Perft(int depth, LongSupplier nanoClock) {
    this.nanoClock = nanoClock;
    counts = new long[depth];
    moves = new MoveList[depth];
    Arrays.setAll(moves, level -> new MoveList());
    started = nanoClock.getAsLong();
  }

  /** Returns the counts for depths 1 to {@code depth}, or refuses if there are too many paths. */
  static long[] count(State state, int depth, LongSupplier nanoClock) {
    if (depth < 0 || depth > MAX_DEPTH) {
      throw new BadInputException(
          "\"depth\" must be from 0 to %s, not %s".formatted(MAX_DEPTH, depth));
    }
    int affordable = affordableDepth(state, depth);
    if (affordable < depth) {
      throw new BadInputException(
          "depth %s is over the limit of about 2 billion move paths: use at most %s here"
              .formatted(depth, affordable));
    }
    Perft perft = new Perft(depth, nanoClock);
    if (depth > 0) {
      perft.visit(state, 0);
    }
    return perft.counts;
  }

  /**
   * Estimates the paths as Knuth does: the mean product of the choices along random lines. Each
   * line has its own seed, so that the answer for a depth is the same whatever depth was asked for.
   */
  private static int affordableDepth(State start, int depth) {
    double[] estimates = new double[depth];
    MoveList choices = new MoveList();
    Random seeds = new Random(0);
    for (int probe = 0; probe < PROBES; probe++) {
      Random random = new Random(seeds.nextLong());
      State state = start;
      double paths = 1;
      for (int level = 0; level < depth && !state.isOver(); level++) {
        state.generate(choices);
        paths *= choices.size();
        estimates[level] += paths / PROBES;
        state = state.playCode(choices.get(random.nextInt(choices.size())));
      }
    }
    double total = 0;
    for (int level = 0; level < depth; level++) {
      total += estimates[level];
      if (total > MAX_PATHS) {
        return level;
      }
    }
    return depth;
  }

  private void visit(State state, int level) {
    if (++positions % POSITIONS_PER_CLOCK_READING == 0
        && nanoClock.getAsLong() - started > MAX_TIME.toNanos()) {
      throw new BadInputException(
          "depth " + counts.length + " was given up after a minute of counting: use less");
    }
    MoveList codes = moves[level];
    state.generate(codes);
    counts[level] += codes.size();
    for (int i = 0; level + 1 < counts.length && i < codes.size(); i++) {
      visit(state.playCode(codes.get(i)), level + 1);
    }
  }
}
