package kingmaker.arena.rating;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How to rate and rank. A value out of range throws an {@link IllegalArgumentException} whose
 * message is fit for a user.
 *
 * @param anchor the bot whose rating is pinned, or null for ratings that average 1500
 * @param kFactor the step of classic Elo, or null for the joint fit
 * @param points what a game is worth, or null for the mean score against the other seats
 * @param bonusPoints points by name that come from no game, such as byes
 * @param finalOrder names that head the standings in this order, whatever {@code order} says
 * @param columns a format's own figures, printed after the points
 * @param chosenRateBy how ranks count, or null if nobody has chosen
 */
public record RatingOptions(
    @Nullable Anchor anchor,
    @Nullable Double kFactor,
    @Nullable Points points,
    Order order,
    Map<String, Double> bonusPoints,
    List<String> finalOrder,
    List<Column> columns,
    @Nullable RateBy chosenRateBy) {

  /** What decides the ranks. */
  public enum Order {
    /** Elo, then points, then the tie-breaks of {@link #POINTS}. */
    ELO,
    /** Points, then head to head, Sonneborn-Berger, wins, Elo and name. */
    POINTS,
    /** The total of the game's own scores, then points, then the tie-breaks of {@link #POINTS}. */
    SCORE
  }

  /** A bot whose rating is given. */
  public record Anchor(String name, double elo) {
    public Anchor {
      require(Math.abs(elo) <= 100_000, "the anchor's rating must be from -100000 to 100000");
    }
  }

  /** The points for sole first place, for shared first place, and for any other. */
  public record Points(double win, double draw, double loss) {
    public Points {
      require(
          win >= draw && draw >= loss && win > loss,
          "points must fall from a win to a draw to a loss, as in 3/1/0");
      require(win <= 1000 && loss >= -1000, "points must be from -1000 to 1000");
    }
  }

  /**
   * An extra column.
   *
   * @param name its key in JSON and CSV, in snake case
   * @param values a number or a text by bot's name; a bot may have none
   */
  public record Column(String name, Map<String, ?> values) {
    public Column {
      values = Map.copyOf(values);
    }
  }

  public RatingOptions {
    require(
        kFactor == null || (kFactor > 0 && kFactor <= 1000),
        "the K factor must be above 0 and at most 1000");
    bonusPoints = Map.copyOf(bonusPoints);
    finalOrder = List.copyOf(finalOrder);
    columns = List.copyOf(columns);
  }

  /** Returns the joint fit around 1500, ranked by Elo. */
  public static RatingOptions defaults() {
    return new RatingOptions(null, null, null, Order.ELO, Map.of(), List.of(), List.of(), null);
  }

  /** Returns how ranks count: as they are, unless something else was chosen. */
  public RateBy rateBy() {
    return chosenRateBy == null ? RateBy.RANKS : chosenRateBy;
  }

  public RatingOptions withRateBy(RateBy method) {
    return new RatingOptions(
        anchor, kFactor, points, order, bonusPoints, finalOrder, columns, method);
  }

  public RatingOptions withAnchor(String name, double elo) {
    Anchor pinned = new Anchor(name, elo);
    return new RatingOptions(
        pinned, kFactor, points, order, bonusPoints, finalOrder, columns, chosenRateBy);
  }

  public RatingOptions withKFactor(double k) {
    return new RatingOptions(
        anchor, k, points, order, bonusPoints, finalOrder, columns, chosenRateBy);
  }

  public RatingOptions withPoints(double win, double draw, double loss) {
    Points gamePoints = new Points(win, draw, loss);
    return new RatingOptions(
        anchor, kFactor, gamePoints, order, bonusPoints, finalOrder, columns, chosenRateBy);
  }

  public RatingOptions withOrder(Order by) {
    return new RatingOptions(
        anchor, kFactor, points, by, bonusPoints, finalOrder, columns, chosenRateBy);
  }

  public RatingOptions withBonusPoints(Map<String, Double> byName) {
    return new RatingOptions(
        anchor, kFactor, points, order, byName, finalOrder, columns, chosenRateBy);
  }

  public RatingOptions withFinalOrder(List<String> names) {
    return new RatingOptions(
        anchor, kFactor, points, order, bonusPoints, names, columns, chosenRateBy);
  }

  /** Returns options with one more {@link Column}. */
  public RatingOptions withColumn(String name, Map<String, ?> values) {
    List<Column> more = new ArrayList<>(columns);
    more.add(new Column(name, values));
    return new RatingOptions(
        anchor, kFactor, points, order, bonusPoints, finalOrder, more, chosenRateBy);
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
