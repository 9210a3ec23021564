package kingmaker.arena.server.ladder;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.store.GameFeed;

/**
 * Rates a ladder's games with each version as a bot of its own. Retired versions stay in the fit,
 * so their opponents keep what those games showed.
 *
 * <p>The scale is fixed by each name's first version: these average 1500. A later version is not
 * among them, so however good or bad it is, it does not move the scale.
 */
final class VersionRatings {
  /** A fit's time grows with the cube of its bots. Beyond the first and the shown, this many. */
  static final int MOST_RETIRED = 200;

  private static final double MEAN = 1500;

  private final Map<Player, Standings.Row> rows = new HashMap<>();
  private final Standings standings;
  private final Map<Integer, Double> shifts = new HashMap<>();

  /** {@code shown} are the versions whose ratings will be asked for. */
  VersionRatings(List<GameFeed.Item> games, Collection<Player> shown, RateBy rateBy) {
    Map<String, Player> first = new HashMap<>();
    games.forEach(game -> game.players().forEach(bot -> first.putIfAbsent(bot.name(), bot)));
    List<Player> rated = rated(games, Set.copyOf(shown), first.values());
    standings = Standings.of(results(games, rated), RatingOptions.defaults().withRateBy(rateBy));
    standings.rows().forEach(row -> rows.put(rated.get(row.bot()), row));
    first.values().stream()
        .map(this::row)
        .filter(row -> row.games() > 0)
        .collect(Collectors.groupingBy(Standings.Row::group))
        .forEach((group, founders) -> shifts.put(group, MEAN - mean(founders)));
  }

  /** Returns a version's counts. Its rating is that of {@link #point}. */
  Standings.Row row(Player version) {
    return Objects.requireNonNull(rows.get(version));
  }

  /** Returns a version's mean score, if the game has scores and the version has played. */
  Optional<Double> meanScore(Player version) {
    return standings.figure(Standings.MEAN_SCORE, row(version));
  }

  Leaderboard.Point point(Player version, int games) {
    Standings.Row row = row(version);
    double shift = shifts.getOrDefault(row.group(), 0.0);
    return new Leaderboard.Point(
        games,
        version.fingerprint(),
        row.elo() + shift,
        row.eloLow() + shift,
        row.eloHigh() + shift);
  }

  /** A newcomer's weight grows with its games, so its first lucky ones don't jolt the scale. */
  private static double mean(List<Standings.Row> founders) {
    ToDoubleFunction<Standings.Row> weight = row -> Math.min(row.games(), 2 * Matchmaker.NEW_GAMES);
    return founders.stream().mapToDouble(row -> row.elo() * weight.applyAsDouble(row)).sum()
        / founders.stream().mapToDouble(weight).sum();
  }

  /** Of the other versions, those are kept that met the shown and the first most often. */
  private static List<Player> rated(
      List<GameFeed.Item> games, Set<Player> shown, Collection<Player> first) {
    Set<Player> core = new HashSet<>(shown);
    core.addAll(first);
    Map<Player, Integer> meetings = new HashMap<>();
    for (GameFeed.Item game : games) {
      int gamePoints = 0;
      for (Player bot : game.players()) {
        gamePoints += shown.contains(bot) ? 4 : core.contains(bot) ? 1 : 0;
      }
      for (Player bot : game.players()) {
        if (!core.contains(bot)) {
          meetings.merge(bot, gamePoints, Integer::sum);
        }
      }
    }
    Comparator<Player> byName =
        Comparator.comparing(Player::name).thenComparing(Player::fingerprint);
    Stream<Player> retired =
        meetings.entrySet().stream()
            .sorted(
                Map.Entry.<Player, Integer>comparingByValue()
                    .reversed()
                    .thenComparing(Map.Entry::getKey, byName))
            .limit(MOST_RETIRED)
            .map(Map.Entry::getKey);
    return Stream.concat(core.stream(), retired).sorted(byName).toList();
  }

  private static Results results(List<GameFeed.Item> games, List<Player> rated) {
    Results results = new Results(List.of());
    Map<Player, Integer> numbers = new HashMap<>();
    rated.forEach(bot -> numbers.put(bot, results.bot(Integer.toString(numbers.size()))));
    for (GameFeed.Item game : games) {
      int[] bots = new int[game.ranks().length];
      boolean all = true;
      for (int seat = 0; seat < bots.length; seat++) {
        bots[seat] = numbers.getOrDefault(game.players().get(seat), -1);
        all &= bots[seat] >= 0;
      }
      if (all) {
        results.add(game.block(), bots, game.ranks(), game.forfeited(), game.copyKey());
        results.scores().add(bots, game.scores());
      }
    }
    return results;
  }
}
