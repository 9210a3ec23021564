package kingmaker.arena.rating;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Everything that a set of results says about the bots. All figures are finite.
 *
 * @param rows from first to last
 * @param identicalGames how many games repeat another: the same seats, start and moves
 * @param groups the names of bots that games link, in the order of {@code rows}
 */
public record Standings(
    int games,
    List<Row> rows,
    CrossTable crossTable,
    List<Seat> seats,
    int identicalGames,
    List<List<String>> groups,
    RatingOptions options) {
  /** The column with the sum of a bot's scores, in a game that has scores. */
  public static final String TOTAL_SCORE = "total_score";

  /** The column with a bot's mean score a game, likewise. */
  public static final String MEAN_SCORE = "mean_score";

  /**
   * One bot's line.
   *
   * @param rank from 1, and never shared
   * @param bot its number in the {@link Results}
   * @param los the likelihood, from 0 to 1, that it is stronger than the next row's bot; null in
   *     the last row and where the two are not in one group
   * @param group its place in {@link Standings#groups}, from 1; 0 for a bot without games
   */
  public record Row(
      int rank,
      int bot,
      String name,
      double elo,
      double eloLow,
      double eloHigh,
      int games,
      int wins,
      int draws,
      int losses,
      double points,
      int forfeits,
      @Nullable Double los,
      int group) {}

  /**
   * The results of one seat, counted from 0, in the games with that many players.
   *
   * @param score the mean score against the other seats, which is ½ for a fair seat
   */
  public record Seat(
      int players, int seat, int games, int wins, int draws, int losses, double score) {}

  /** Rates and ranks. The time grows with the games, and with the cube of the number of bots. */
  public static Standings of(Results played, RatingOptions options) {
    Results results = played.ratedBy(options.rateBy());
    CrossTable table = new CrossTable(results.botCount());
    if (results.botCount() == 0) {
      return new Standings(0, List.of(), table, List.of(), 0, List.of(), options);
    }
    Results.PairVisitor add = table::add;
    ResultCounts[] tallies = tallies(results.botCount());
    Map<Integer, ResultCounts[]> seats = new TreeMap<>();
    for (int game = 0; game < results.size(); game++) {
      results.forEachPair(game, add);
      ResultCounts[] bySeat = seats.computeIfAbsent(results.seats(game), Standings::tallies);
      for (int seat = 0; seat < bySeat.length; seat++) {
        bySeat[seat].add(results, game, seat);
        tallies[results.botAt(game, seat)].add(results, game, seat);
      }
    }
    int[] roots = table.groups();
    DistinctBlocks blocks = new DistinctBlocks(results);
    Ratings ratings = new Ratings(results, blocks, table, roots, options);
    List<Ranking.Entry> entries = new ArrayList<>();
    for (String name : results.names()) {
      int bot = entries.size();
      double points = tallies[bot].points(options) + options.bonusPoints().getOrDefault(name, 0.0);
      entries.add(
          new Ranking.Entry(
              bot, name, tallies[bot], points, results.scores().total(bot), ratings.of(bot)));
    }
    List<Row> rows = rows(Ranking.sort(entries, table, options), ratings, roots);
    return new Standings(
        results.size(),
        rows,
        table,
        seats(seats),
        blocks.identicalGames(),
        groups(rows),
        results.scores().withColumns(options, results.names()));
  }

  /** Returns a row's number in one of the extra columns, if it has one. */
  public Optional<Double> figure(String column, Row row) {
    return options.columns().stream()
        .filter(each -> each.name().equals(column))
        .findAny()
        .map(each -> each.values().get(row.name()) instanceof Double number ? number : null);
  }

  /** Returns what a reader must know before trusting the ratings, a sentence or two each. */
  public List<String> warnings() {
    return RatingWarnings.about(this);
  }

  private static ResultCounts[] tallies(int count) {
    ResultCounts[] tallies = new ResultCounts[count];
    for (int i = 0; i < count; i++) {
      tallies[i] = new ResultCounts();
    }
    return tallies;
  }

  private static List<Row> rows(List<Ranking.Entry> ranked, Ratings ratings, int[] roots) {
    Map<Integer, Integer> groupOfRoot = new HashMap<>();
    List<Row> rows = new ArrayList<>();
    for (Ranking.Entry entry : ranked) {
      int rank = rows.size() + 1;
      ResultCounts tally = entry.tally();
      if (tally.games() > 0) {
        groupOfRoot.putIfAbsent(roots[entry.bot()], groupOfRoot.size() + 1);
      }
      rows.add(
          new Row(
              rank,
              entry.bot(),
              entry.name(),
              entry.rating().elo(),
              entry.rating().low(),
              entry.rating().high(),
              tally.games(),
              tally.wins,
              tally.draws,
              tally.losses,
              entry.points(),
              tally.forfeits,
              rank < ranked.size()
                  ? ratings.likelihoodStronger(entry.bot(), ranked.get(rank).bot())
                  : null,
              groupOfRoot.getOrDefault(roots[entry.bot()], 0)));
    }
    return List.copyOf(rows);
  }

  private static List<Seat> seats(Map<Integer, ResultCounts[]> byPlayers) {
    List<Seat> seats = new ArrayList<>();
    for (ResultCounts[] table : byPlayers.values()) {
      for (int seat = 0; seat < table.length; seat++) {
        ResultCounts t = table[seat];
        seats.add(
            new Seat(
                table.length, seat, t.games(), t.wins, t.draws, t.losses, t.score / t.games()));
      }
    }
    return List.copyOf(seats);
  }

  private static List<List<String>> groups(List<Row> rows) {
    Map<Integer, List<String>> groups = new TreeMap<>();
    for (Row row : rows) {
      if (row.group() > 0) {
        groups.computeIfAbsent(row.group(), group -> new ArrayList<>()).add(row.name());
      }
    }
    return groups.values().stream().map(List::copyOf).toList();
  }
}
