package kingmaker.arena.cluster.coordinator;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSpec;

/**
 * Cuts a wave's blocks into jobs: long enough that the queue's own work does not matter, and short
 * enough that all workers finish the wave together.
 */
final class Batcher {
  static final double JOB_SECONDS = 2;
  static final int MOST_BLOCKS = 200;

  /** How much the latest block counts in a bot's running mean. */
  private static final double WEIGHT = 0.2;

  private final Supplier<List<GameSpec>> source;
  private final Deque<List<GameSpec>> ahead = new ArrayDeque<>();
  private final Map<Player, Double> secondsByBot = new HashMap<>();

  /** {@code source} gives the wave's next block, or an empty one at its end. */
  Batcher(Supplier<List<GameSpec>> source) {
    this.source = source;
  }

  /** Returns the blocks of the next job, or none at the end of the wave. */
  List<List<GameSpec>> next(int slots) {
    // A job takes at most this part of what is left, so jobs shrink towards the end.
    int shares = 2 * Math.max(1, slots);
    List<List<GameSpec>> job = new ArrayList<>();
    double seconds = 0;
    while (job.size() < MOST_BLOCKS && hasAhead(job.isEmpty() ? 1 : (job.size() + 1) * shares)) {
      seconds += likelySeconds(ahead.getFirst());
      if (!job.isEmpty() && seconds > JOB_SECONDS) {
        break;
      }
      job.add(ahead.removeFirst());
    }
    return job;
  }

  void recordTime(List<Player> bots, double seconds) {
    for (Player bot : bots) {
      secondsByBot.merge(bot, seconds, (mean, latest) -> mean + WEIGHT * (latest - mean));
    }
  }

  /** A block is as slow as its slowest bot, and one that has not been timed may be very slow. */
  private double likelySeconds(List<GameSpec> block) {
    return block.get(0).fixture().players().stream()
        .mapToDouble(bot -> secondsByBot.getOrDefault(bot, Double.POSITIVE_INFINITY))
        .max()
        .orElseThrow();
  }

  private boolean hasAhead(int blocks) {
    while (ahead.size() < blocks) {
      List<GameSpec> block = source.get();
      if (block.isEmpty()) {
        return false;
      }
      ahead.addLast(block);
    }
    return true;
  }
}
