package kingmaker.arena.tournament.format;

import java.util.Objects;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;

/**
 * What a game of two is worth, in millionths of a point. Sums of whole numbers don't depend on the
 * order in which games came in, so neither does a tie.
 */
record GamePoints(long win, long draw, long loss) {
  private static final double UNITS = 1e6;

  static GamePoints of(RatingOptions scoring) {
    RatingOptions.Points points =
        Objects.requireNonNullElse(scoring.points(), new RatingOptions.Points(1, 0.5, 0));
    return new GamePoints(units(points.win()), units(points.draw()), units(points.loss()));
  }

  static double points(long units) {
    return units / UNITS;
  }

  /** Returns what one of the two bots scored. A void game gives nothing to either. */
  long to(int bot, GameResult game) {
    if (game.isVoid()) {
      return 0;
    }
    int seat = game.bots()[0] == bot ? 0 : 1;
    int lead = game.ranks()[1 - seat] - game.ranks()[seat];
    return lead > 0 ? win : lead == 0 ? draw : loss;
  }

  private static long units(double points) {
    return Math.round(points * UNITS);
  }
}
