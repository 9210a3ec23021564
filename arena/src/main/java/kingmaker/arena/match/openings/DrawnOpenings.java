package kingmaker.arena.match.openings;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;

/** Finds openings by playing at random, and keeping those that end in a drawn position. */
public final class DrawnOpenings {
  /** This many tries in a row without a new opening mean that few or none are left. */
  private static final int MAX_MISSES = 200_000;

  private DrawnOpenings() {}

  /**
   * Returns up to {@code count} openings, no two of which reach one position or its mirror image.
   * The seed determines them, and a larger count only adds to them.
   */
  public static Book find(Table table, State start, int plies, int count, long seed) {
    Random random = new Random(Seeds.mix(seed, plies));
    Set<Long> reached = new HashSet<>();
    List<List<String>> lines = new ArrayList<>();
    int misses = 0;
    while (lines.size() < count && misses++ < MAX_MISSES) {
      History game = playAtRandom(start, plies, random);
      if (game.outcome().isEmpty()
          && table.value(game.state()).equals(Value.DRAW)
          && reached.add(table.key(game.state()))) {
        lines.add(List.copyOf(game.moves()));
        misses = 0;
      }
    }
    return new Book(lines);
  }

  private static History playAtRandom(State start, int plies, Random random) {
    History game = new History(start, Integer.MAX_VALUE);
    for (int ply = 0; ply < plies && game.outcome().isEmpty(); ply++) {
      List<String> legal = game.state().legalMoves();
      game.play(legal.get(random.nextInt(legal.size())));
    }
    return game;
  }
}
