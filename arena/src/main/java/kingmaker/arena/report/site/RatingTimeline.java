package kingmaker.arena.report.site;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import kingmaker.arena.rating.Results;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;

/**
 * The ratings over the course of a tournament. The standings are recomputed at evenly spaced steps.
 */
final class RatingTimeline {
  private static final int MOST_STEPS = 40;
  private static final int FEWEST_STEPS = 4;

  /**
   * The work budget that limits the number of steps. A step costs the cube of the number of bots,
   * plus a fixed amount for each game.
   */
  private static final double WORK = 2e8;

  private static final double WORK_A_GAME = 100;

  private record Moment(int games, Row row) {}

  private final List<List<Moment>> byBot = new ArrayList<>();
  private final Standings last;

  RatingTimeline(Results results, Standings last) {
    this.last = last;
    results.names().forEach(name -> byBot.add(new ArrayList<>()));
    double cost = Math.pow(byBot.size(), 3) + WORK_A_GAME * results.size();
    int affordable = (int) Math.max(FEWEST_STEPS, Math.min(MOST_STEPS, WORK / cost));
    int steps = Math.min(results.size(), affordable);
    for (int step = 1; step < steps; step++) {
      add(
          Standings.of(
              results.prefix((int) ((long) results.size() * step / steps)), last.options()));
    }
    add(last);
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

  private void add(Standings standings) {
    for (Row row : standings.rows()) {
      if (row.games() > 0) {
        byBot.get(row.bot()).add(new Moment(standings.games(), row));
      }
    }
  }

  private List<Plot.Point> points(Row bot, ToDoubleFunction<Row> figure) {
    return byBot.get(bot.bot()).stream()
        .map(moment -> new Plot.Point(moment.games(), figure.applyAsDouble(moment.row())))
        .toList();
  }
}
