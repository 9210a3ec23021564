package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.tournament.format.Pairing;
import kingmaker.arena.tournament.format.Participants;

/**
 * Who sits where in a block, and with what seed. It follows from the tournament's seed, the round
 * and the names alone, so other bots and the order of the file change nothing.
 */
final class Seating {
  private final Participants field;
  private final long[] nameHashes;

  Seating(Participants field) {
    this.field = field;
    nameHashes = field.names().stream().mapToLong(name -> Seeds.mix(0, name)).toArray();
  }

  /** Returns a seed that stands for the group, in whatever order it is given. */
  long groupSeed(List<Integer> bots) {
    long sum = 0;
    for (int bot : bots) {
      sum += nameHashes[bot];
    }
    return Seeds.mix(field.seed(), sum);
  }

  /**
   * Returns the bots by seat for each game of a block: the rotations of one seating order. From
   * round to round a group goes through every such order.
   */
  List<int[]> games(Pairing block) {
    List<Integer> waiting = new ArrayList<>(block.bots());
    waiting.sort(Comparator.comparing(field.names()::get));
    List<Integer> circle = new ArrayList<>(waiting.size());
    circle.add(waiting.remove(0));
    long order = (groupSeed(block.bots()) >>> 2) + block.round();
    while (!waiting.isEmpty()) {
      int choices = waiting.size();
      circle.add(waiting.remove((int) (order % choices)));
      order /= choices;
    }
    int size = circle.size();
    int first = circle.indexOf(block.bots().get(0));
    List<int[]> games = new ArrayList<>(size);
    for (int rotation = 0; rotation < size; rotation++) {
      int[] seats = new int[size];
      for (int seat = 0; seat < size; seat++) {
        seats[seat] = circle.get((first + rotation + seat) % size);
      }
      games.add(seats);
    }
    return games;
  }

  /** Returns a hash that identifies a game within the tournament. */
  long key(int round, int[] seats) {
    long key = Seeds.mix(field.seed(), round);
    for (int bot : seats) {
      key = Seeds.mix(key, nameHashes[bot]);
    }
    return key;
  }

  /** Returns each seat's own seed, from 0 to 2^31 - 1. */
  static List<Integer> seeds(long gameKey, int seats) {
    Integer[] seeds = new Integer[seats];
    for (int seat = 0; seat < seats; seat++) {
      seeds[seat] = (int) (Seeds.mix(gameKey, seat) >>> 33);
    }
    return List.of(seeds);
  }
}
