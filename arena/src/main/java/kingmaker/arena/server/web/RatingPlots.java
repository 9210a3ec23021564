package kingmaker.arena.server.web;

import java.util.List;
import java.util.function.ToDoubleFunction;
import kingmaker.arena.report.site.Plot;
import kingmaker.arena.server.ladder.Leaderboard;

/** Plots of the ladder's ratings over time. */
public final class RatingPlots {
  private static final String UNIT = "games on the ladder";

  private RatingPlots() {}

  public static Plot ofLeaders(Leaderboard board) {
    return Plot.ofLeaders(
        UNIT,
        board.rows().stream().filter(row -> !row.history().isEmpty()),
        Leaderboard.Row::name,
        row -> points(row, Leaderboard.Point::elo));
  }

  public static Plot of(Leaderboard.Row row) {
    return Plot.ofRating(
        UNIT,
        points(row, Leaderboard.Point::eloLow),
        points(row, Leaderboard.Point::elo),
        points(row, Leaderboard.Point::eloHigh));
  }

  private static List<Plot.Point> points(
      Leaderboard.Row row, ToDoubleFunction<Leaderboard.Point> figure) {
    return row.history().stream()
        .map(point -> new Plot.Point(point.games(), figure.applyAsDouble(point)))
        .toList();
  }
}
