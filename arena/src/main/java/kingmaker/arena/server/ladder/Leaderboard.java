package kingmaker.arena.server.ladder;

import java.util.List;
import java.util.Optional;

/**
 * A ladder's standings at one moment, for the teams' active versions and the staff bots.
 *
 * @param games how many rated games the ladder has
 * @param rows from first to last; those without a game come last
 */
public record Leaderboard(int games, List<Row> rows) {
  public static final Leaderboard EMPTY = new Leaderboard(0, List.of());

  /**
   * One team or staff bot. The figures are those of its active version alone.
   *
   * @param meanScore its mean score a game, if the game has scores
   * @param history its rating as the ladder went on, through all its versions, oldest first
   */
  public record Row(
      int rank,
      String name,
      String fingerprint,
      boolean staff,
      double elo,
      double eloLow,
      double eloHigh,
      int games,
      int wins,
      int draws,
      int losses,
      int forfeits,
      Optional<Double> meanScore,
      List<Point> history) {

    Row placed(int place, List<Point> points) {
      return new Row(
          place,
          name,
          fingerprint,
          staff,
          elo,
          eloLow,
          eloHigh,
          games,
          wins,
          draws,
          losses,
          forfeits,
          meanScore,
          points);
    }
  }

  /** The rating of the version that was playing when the ladder had this many games. */
  public record Point(int games, String fingerprint, double elo, double eloLow, double eloHigh) {}

  public Optional<Row> row(String name) {
    return rows.stream().filter(row -> row.name().equals(name)).findFirst();
  }
}
