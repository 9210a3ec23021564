package kingmaker.arena.tournament.format;

import java.util.List;
import kingmaker.arena.bot.build.Param;

/**
 * How tuning has moved a bot's parameters.
 *
 * @param start the parameters that are tuned, with their starting values
 * @param estimate the same parameters, with the best values found so far
 * @param points samples of the course, from round 0 to the latest
 * @param gaveUp whether tuning stopped because the bot kept failing to start
 * @param forfeits the number of games in which a copy of the bot forfeited
 */
public record TuningCourse(
    List<Param> start, List<Param> estimate, List<Point> points, boolean gaveUp, int forfeits) {
  /** The value of each parameter after a round. */
  public record Point(int round, List<Double> values) {}

  /** Returns where a parameter was within its range: from 0 at its min to 1 at its max. */
  public double share(int param, Point point) {
    Param.Range range = start.get(param).range().orElseThrow();
    return (point.values().get(param) - range.min().doubleValue()) / range.width();
  }
}
