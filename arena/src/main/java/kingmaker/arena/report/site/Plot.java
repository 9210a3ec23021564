package kingmaker.arena.report.site;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.tournament.format.LlrCurve;
import kingmaker.arena.tournament.format.TuningCourse;

/**
 * A chart of lines, the last of which is drawn on top.
 *
 * @param unit what the horizontal axis counts
 * @param firstX where that axis begins
 */
public record Plot(String unit, List<Line> lines, double firstX) {
  private static final int MOST_POINTS = 800;
  private static final int COLOURED = 8;
  private static final int DRAWN = 40;

  public Plot(String unit, List<Line> lines) {
    this(unit, lines, 0);
  }

  public record Point(double x, double y) {}

  /**
   * One line.
   *
   * @param label its name in the legend, or empty to leave it out of the legend
   * @param style its class in {@code charts.css}
   */
  public record Line(String label, String style, List<Point> points) {}

  public static Plot of(LlrCurve curve) {
    int pairs = curve.llrs().size();
    List<Point> path = new ArrayList<>(List.of(new Point(0, 0)));
    for (int pair = 1; pair <= pairs; pair++) {
      if (pair % (1 + pairs / MOST_POINTS) == 0 || pair == pairs) {
        path.add(new Point(pair, curve.llrs().get(pair - 1)));
      }
    }
    return new Plot(
        "blocks of games",
        List.of(
            bound("H0", "series-1", curve.lower(), pairs),
            bound("H1", "series-2", curve.upper(), pairs),
            new Line("LLR", "series-0", path)));
  }

  /** Draws each parameter as a percentage of its range, so that all fit one axis. */
  public static Plot of(TuningCourse course) {
    return ofLeaders(
        "rounds",
        IntStream.range(0, course.start().size()).boxed(),
        param -> course.start().get(param).name(),
        param ->
            course.points().stream()
                .map(point -> new Point(point.round(), 100 * course.share(param, point)))
                .toList());
  }

  /** Draws the first bots of a ranking, the best of them in colour and by name. */
  public static <T> Plot ofLeaders(
      String unit, Stream<T> ranked, Function<T, String> name, Function<T, List<Point>> ratings) {
    List<Line> lines = new ArrayList<>();
    for (T bot : ranked.limit(DRAWN).toList()) {
      boolean named = lines.size() < COLOURED;
      String style = named ? "series-" + lines.size() : "faint";
      lines.add(new Line(named ? name.apply(bot) : "", style, ratings.apply(bot)));
    }
    Collections.reverse(lines);
    return new Plot(unit, lines);
  }

  /** Draws one bot's rating within its interval. */
  public static Plot ofRating(String unit, List<Point> low, List<Point> elo, List<Point> high) {
    List<Point> outline = new ArrayList<>(low);
    Collections.reverse(outline);
    outline.addAll(high);
    return new Plot(
        unit, List.of(new Line("95% interval", "band", outline), new Line("Elo", "series-0", elo)));
  }

  public Axis x() {
    return new Axis(firstX, values(Point::x).max().orElse(1));
  }

  public Axis y() {
    return Axis.around(values(Point::y));
  }

  /**
   * Returns a line's points for a picture of 100 by 100. A lone point is repeated so that it is
   * visible.
   */
  public static String path(Line line, Axis x, Axis y) {
    return Stream.concat(line.points().stream().limit(1), line.points().stream())
        .map(point -> x.across(point.x()) + "," + y.down(point.y()))
        .collect(Collectors.joining(" "));
  }

  private DoubleStream values(ToDoubleFunction<Point> coordinate) {
    return lines.stream().flatMap(line -> line.points().stream()).mapToDouble(coordinate);
  }

  private static Line bound(String hypothesis, String style, double llr, int pairs) {
    return new Line(
        hypothesis + " is accepted at " + Labels.number(llr),
        style + " bound",
        List.of(new Point(0, llr), new Point(Math.max(1, pairs), llr)));
  }
}
