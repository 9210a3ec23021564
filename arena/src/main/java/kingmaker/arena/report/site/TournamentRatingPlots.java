package kingmaker.arena.report.site;

import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.rating.RatingHistory;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;

/** Plots the ratings over the course of a tournament, recomputed at evenly spaced steps. */
final class TournamentRatingPlots {
  private static final int MOST_STEPS = 40;
  private static final int FEWEST_STEPS = 4;

  /**
   * The work budget that limits the number of steps. A step costs the cube of the number of bots,
   * plus a fixed amount for each game.
   */
  private static final double WORK = 2e8;

  private static final double WORK_A_GAME = 100;

  private record Moment(int games, Row row) {}

  private final RatingHistory<Moment> history;
  private final int games;
  private final Standings last;

  TournamentRatingPlots(Results results, Standings last) {
    this.last = last;
    games = results.size();
    history =
        new RatingHistory<>(
            count ->
                moments(
                    count == games ? last : Standings.of(results.prefix(count), last.options())));
    double cost = Math.pow(results.names().size(), 3) + WORK_A_GAME * results.size();
    int affordable = (int) Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, WORK / cost));
    int steps = Math.min(results.size(), affordable);
    history.compute(
        IntStream.rangeClosed(1, steps)
            .mapToObj(step -> (int) ((long) games * step / steps))
            .toList());
  }

  /** Returns the leaders' ratings, the best of them in colour. */
  Plot ofLeaders() {
    return Plot.ofLeaders(
        "games",
        last.rows().stream().filter(row -> row.games() > 0),
        Labels::name,
        bot -> points(bot, Row::elo));
  }

  /** Returns one bot's rating within its interval. */
  Plot of(Row bot) {
    return Plot.ofRating(
        "games of the tournament",
        points(bot, Row::eloLow),
        points(bot, Row::elo),
        points(bot, Row::eloHigh));
  }

  private static Map<String, Moment> moments(Standings standings) {
    return standings.rows().stream()
        .filter(row -> row.games() > 0)
        .collect(Collectors.toMap(Row::name, row -> new Moment(standings.games(), row)));
  }

  private List<Plot.Point> points(Row bot, ToDoubleFunction<Row> figure) {
    return history.before(games + 1, bot.name()).stream()
        .map(moment -> new Plot.Point(moment.games(), figure.applyAsDouble(moment.row())))
        .toList();
  }
}
