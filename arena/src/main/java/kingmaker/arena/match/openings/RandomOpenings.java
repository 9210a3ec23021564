package kingmaker.arena.match.openings;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/**
 * Seeded random openings. A group's openings reach different positions, and in none of them can a
 * seat force a win within three plies. Not thread-safe.
 */
public final class RandomOpenings implements Openings {
  private static final int HORIZON = 3;

  /** After this many random walks in a row give no new opening, the openings have run out. */
  private static final int MAX_MISSES = 3000;

  /** The cache is cleared at this many groups. Everything in it can be computed again. */
  private static final int MOST_GROUPS = 20_000;

  private final State start;
  private final int plies;
  private final Runnable ranOut;
  private final Map<Long, Series> byGroup = new HashMap<>();

  /** The positions that each group has come across, good or bad. */
  private LongMap seen = new LongMap();

  /** The numbers of one group's random walks that gave a usable opening. */
  private static final class Series {
    int[] walks = new int[1];
    int size;
    int tried;
    boolean exhausted;
  }

  /** {@code ranOut} runs when a group has to repeat an opening. */
  public RandomOpenings(State start, int plies, Runnable ranOut) {
    this.start = start;
    this.plies = plies;
    this.ranOut = ranOut;
  }

  /** Returns whether good openings of this length are common enough to be found. */
  public static boolean exist(State start, int plies) {
    RandomOpenings openings = new RandomOpenings(start, plies, () -> {});
    for (int walk = 0; walk < MAX_MISSES / 30; walk++) {
      History game = openings.walk(0, walk);
      if (game != null && isOpen(game.state())) {
        return true;
      }
    }
    return false;
  }

  @Override
  public List<String> draw(long group, int round) {
    if (byGroup.size() >= MOST_GROUPS) {
      byGroup.clear();
      seen = new LongMap();
    }
    Series series = byGroup.computeIfAbsent(group, key -> new Series());
    while (series.size < round && !series.exhausted) {
      extend(group, series);
    }
    if (round > series.size) {
      ranOut.run();
    }
    int number = series.walks[(round - 1) % series.size];
    return List.copyOf(Objects.requireNonNull(walk(group, number)).moves());
  }

  private void extend(long group, Series series) {
    for (int misses = 0; misses < MAX_MISSES || series.size == 0; misses++) {
      int number = series.tried++;
      History game = walk(group, number);
      if (game != null
          && seen.put(Seeds.mix(group, game.state().hash()), 1)
          && isOpen(game.state())) {
        if (series.size == series.walks.length) {
          series.walks = Arrays.copyOf(series.walks, series.size * 2);
        }
        series.walks[series.size++] = number;
        return;
      }
    }
    series.exhausted = true;
  }

  /** Returns the game after a group's walk with this number, or null if the walk ends the game. */
  private @Nullable History walk(long group, int number) {
    History game = new History(start, Integer.MAX_VALUE);
    long seed = Seeds.mix(group, number);
    for (int ply = 0; ply < plies && game.outcome().isEmpty(); ply++) {
      List<String> legal = game.state().legalMoves();
      game.play(legal.get(Seeds.below(Seeds.mix(seed, ply), legal.size())));
    }
    return game.outcome().isEmpty() ? game : null;
  }

  private static boolean isOpen(State state) {
    for (int seat = 0; seat < state.players(); seat++) {
      if (ForcedWins.within(HORIZON, state, seat)) {
        return false;
      }
    }
    return true;
  }
}
