package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingHistory;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.GameFeed;

/**
 * A ladder's games in memory, and the leaderboard that they add up to. The history is computed too:
 * each point is the fit of the games up to there, so later games never change it. Not thread-safe.
 */
final class LadderRatings {
  static final int MOST_POINTS = 32;

  /** A multiple of every length of block. */
  private static final int LEAST_STEP = 12;

  private final List<GameFeed.Item> games = new ArrayList<>();
  private final RatingHistory<Leaderboard.Point> past = new RatingHistory<>(this::pointsAt);
  private final Map<Player, Leaderboard.Row> present = new HashMap<>();

  private final RateBy rateBy;

  LadderRatings(RateBy rateBy) {
    this.rateBy = rateBy;
  }

  RateBy rateBy() {
    return rateBy;
  }

  void add(List<GameFeed.Item> more) {
    if (games.addAll(more)) {
      present.clear();
    }
  }

  /** Computes one point of the history that is missing, and returns whether one was. */
  boolean extendHistory() {
    int step = step();
    return past.computeNext(
        IntStream.iterate(games.size() / step * step, count -> count > 0, count -> count - step)
            .boxed()
            .toList());
  }

  /** Returns the leaderboard of these versions, with as much history as has been computed. */
  Leaderboard leaderboard(List<Player> active, Set<String> staff) {
    if (!present.keySet().equals(Set.copyOf(active))) {
      refit(active, staff);
    }
    List<Leaderboard.Row> sorted = new ArrayList<>(present.values());
    sorted.sort(
        Comparator.comparing((Leaderboard.Row row) -> row.games() == 0)
            .thenComparingDouble(row -> -row.elo())
            .thenComparing(Leaderboard.Row::name));
    List<Leaderboard.Row> rows = new ArrayList<>();
    sorted.forEach(row -> rows.add(row.placed(rows.size() + 1, history(row))));
    return new Leaderboard(games.size(), List.copyOf(rows));
  }

  private void refit(List<Player> active, Set<String> staff) {
    VersionRatings ratings = new VersionRatings(games, active, rateBy);
    present.clear();
    for (Player bot : active) {
      Standings.Row counts = ratings.row(bot);
      Leaderboard.Point now = ratings.point(bot, games.size());
      present.put(
          bot,
          new Leaderboard.Row(
              0,
              bot.name(),
              bot.fingerprint(),
              staff.contains(bot.name()),
              now.elo(),
              now.eloLow(),
              now.eloHigh(),
              counts.games(),
              counts.wins(),
              counts.draws(),
              counts.losses(),
              counts.forfeits(),
              ratings.meanScore(bot),
              counts.games() == 0 ? List.of() : List.of(now)));
    }
  }

  private List<Leaderboard.Point> history(Leaderboard.Row row) {
    Stream<Leaderboard.Point> earlier = past.before(games.size(), row.name()).stream();
    return Stream.concat(earlier, row.history().stream()).toList();
  }

  private Map<String, Leaderboard.Point> pointsAt(int count) {
    List<GameFeed.Item> soFar = games.subList(0, count);
    Map<String, Player> latest = new HashMap<>();
    soFar.forEach(game -> game.players().forEach(bot -> latest.put(bot.name(), bot)));
    VersionRatings ratings = new VersionRatings(soFar, latest.values(), rateBy);
    Map<String, Leaderboard.Point> points = new HashMap<>();
    latest.forEach((name, bot) -> points.put(name, ratings.point(bot, count)));
    return points;
  }

  /** The step doubles as the ladder grows, so every second point stays. */
  private int step() {
    int step = LEAST_STEP;
    while (games.size() / step > MOST_POINTS) {
      step *= 2;
    }
    return step;
  }
}
