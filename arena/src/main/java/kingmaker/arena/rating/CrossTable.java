package kingmaker.arena.rating;

import java.util.Arrays;

/** How each bot did against each other one, by the bots' numbers in {@link Results}. */
public final class CrossTable {
  /** The games that two bots shared, by whether the first ranked ahead, level or behind. */
  public record Cell(int wins, int draws, int losses) {
    public int games() {
      return wins + draws + losses;
    }

    public double points() {
      return wins + draws / 2.0;
    }
  }

  private final int[][] ahead;
  private final int[][] level;
  private final double[][] scores;

  CrossTable(int bots) {
    ahead = new int[bots][bots];
    level = new int[bots][bots];
    scores = new double[bots][bots];
  }

  void add(int a, int b, double score, double weight) {
    if (score > 0.5) {
      ahead[a][b]++;
      scores[a][b] += weight;
    } else if (score < 0.5) {
      ahead[b][a]++;
      scores[b][a] += weight;
    } else {
      level[Math.min(a, b)][Math.max(a, b)]++;
      scores[a][b] += weight / 2;
      scores[b][a] += weight / 2;
    }
  }

  public Cell between(Standings.Row row, Standings.Row opponent) {
    int a = row.bot();
    int b = opponent.bot();
    return new Cell(ahead[a][b], level[Math.min(a, b)][Math.max(a, b)], ahead[b][a]);
  }

  int bots() {
    return scores.length;
  }

  /** Returns the weighted score that {@code a} took from {@code b}. */
  public double score(int a, int b) {
    return scores[a][b];
  }

  /** Returns the weighted number of games between two bots. */
  double games(int a, int b) {
    return scores[a][b] + scores[b][a];
  }

  /** Returns for each bot the lowest number of a bot that it met, even through others. */
  int[] groups() {
    int[] group = new int[bots()];
    Arrays.fill(group, -1);
    int[] pending = new int[bots()];
    for (int root = 0; root < bots(); root++) {
      int waiting = 0;
      if (group[root] < 0) {
        group[root] = root;
        pending[waiting++] = root;
      }
      while (waiting > 0) {
        int bot = pending[--waiting];
        for (int other = root; other < bots(); other++) {
          if (group[other] < 0 && games(bot, other) > 0) {
            group[other] = root;
            pending[waiting++] = other;
          }
        }
      }
    }
    return group;
  }
}
