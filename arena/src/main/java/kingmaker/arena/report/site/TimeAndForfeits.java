package kingmaker.arena.report.site;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import kingmaker.arena.match.analysis.NoteMeans;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.GameRecord;

/** One bot's time use, notes and forfeits over the rated games, which may be added in any order. */
public final class TimeAndForfeits {
  private static final int EXAMPLES_A_CAUSE = 3;

  private final TimeUse time = new TimeUse();
  private final NoteMeans notes = new NoteMeans();
  private final Map<String, Long> causes = new HashMap<>();
  private final Map<Forfeit.Cause, NavigableSet<Example>> examples = new HashMap<>();

  /** A forfeit and the game that it was in. */
  public record Example(long game, Forfeit forfeit) {}

  /** Adds one of the bot's games, given the seat that made each ply. Threads may call at once. */
  synchronized void add(GameRecord game, int seat, int[] movers) {
    long id = game.fixture().id();
    int forfeitedPly = -1;
    for (Forfeit forfeit : game.forfeits()) {
      if (forfeit.seat() == seat) {
        forfeitedPly = forfeit.ply();
        add(new Example(id, forfeit));
      }
    }
    for (int ply = game.openingPlies(); ply < movers.length; ply++) {
      if (movers[ply] == seat && ply != forfeitedPly) {
        time.add(id, ply + 1, game.plies().get(ply).micros());
        notes.add(game.plies().get(ply));
      }
    }
  }

  public TimeUse time() {
    return time;
  }

  public List<NoteMeans.Mean> notes() {
    return notes.means();
  }

  public List<Bar> causes() {
    return Bar.of(causes);
  }

  /** Returns the first few forfeits of each cause, in the order of their games. */
  public List<Example> examples() {
    return examples.values().stream()
        .flatMap(NavigableSet::stream)
        .sorted(Comparator.comparingLong(Example::game))
        .toList();
  }

  private void add(Example example) {
    Forfeit.Cause cause = example.forfeit().cause();
    causes.merge(cause.toString(), 1L, Long::sum);
    NavigableSet<Example> first =
        examples.computeIfAbsent(
            cause, unused -> new TreeSet<>(Comparator.comparingLong(Example::game)));
    first.add(example);
    if (first.size() > EXAMPLES_A_CAUSE) {
      first.pollLast();
    }
  }
}
