package kingmaker.arena.cli;

import com.google.gson.JsonObject;
import java.io.PrintWriter;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.bot.build.Params;
import kingmaker.arena.tournament.format.SprtScheduler;
import kingmaker.arena.tournament.format.TuningCourse;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;
import kingmaker.arena.util.text.Words;
import org.jspecify.annotations.Nullable;

/**
 * Prints what {@code tune} found.
 *
 * @param best all the bot's parameters, with the tuned values
 */
record TuningOutput(String tournament, TuningCourse course, Params best, PrintWriter out) {
  private static final String BARS = "▁▂▃▄▅▆▇█";
  private static final int PLOT_WIDTH = 40;

  private record TuneJson(
      String tournament,
      int rounds,
      Map<String, BigDecimal> params,
      Map<String, BigDecimal> start,
      List<PointJson> course,
      @Nullable String result) {}

  private record PointJson(int round, Map<String, BigDecimal> params) {}

  /** Prints a row for each tuned parameter, with a plot of its value over the rounds. */
  void printCourse() {
    TextTable table =
        new TextTable()
            .left("Parameter")
            .right("Start", "Tuned")
            .left("Course over " + Words.count(rounds(), "round"), "Plotted range");
    for (int i = 0; i < course.start().size(); i++) {
      int index = i;
      double[] values =
          course.points().stream().mapToDouble(point -> point.values().get(index)).toArray();
      double low = Arrays.stream(values).min().orElseThrow();
      double high = Arrays.stream(values).max().orElseThrow();
      table.row(
          course.start().get(i).name(),
          course.start().get(i).value().toPlainString(),
          course.estimate().get(i).value().toPlainString(),
          plot(values, low, high),
          brief(low).toPlainString() + " to " + brief(high).toPlainString());
    }
    table.print(out);
    out.println();
    out.flush();
  }

  void printResult(StandingsFormat format, Optional<SprtScheduler> test) {
    switch (format) {
      case TABLE -> {
        test.ifPresent(this::printTest);
        out.println("For bot.toml:");
        out.println();
        out.println("[params]");
        best.all().forEach(param -> out.println(param.toToml()));
      }
      case CSV -> {
        out.println("name,value");
        best.values().forEach((name, value) -> out.println(name + "," + value.toPlainString()));
      }
      case JSON -> out.println(json(test));
    }
    out.flush();
  }

  private void printTest(SprtScheduler test) {
    test.summary().forEach(line -> out.println(Printable.line(line)));
    out.println();
    out.println(
        switch (test.result()) {
          case PASSED -> "PASSED: the tuned values are better than the starting values.";
          case FAILED ->
              "FAILED: the tuned values are not better. Keep the old ones, or tune with more"
                  + " --rounds.";
          case UNDECIDED -> "UNDECIDED: to go on testing, run this again with more --test-rounds.";
        });
    out.println();
  }

  private JsonObject json(Optional<SprtScheduler> test) {
    return Json.object(
        new TuneJson(
            tournament,
            rounds(),
            best.values(),
            new Params(course.start()).values(),
            course.points().stream().map(this::json).toList(),
            test.map(done -> done.result().name().toLowerCase(Locale.ROOT)).orElse(null)),
        test.map(SprtScheduler::details).orElseGet(JsonObject::new));
  }

  private PointJson json(TuningCourse.Point point) {
    Map<String, BigDecimal> values = new LinkedHashMap<>();
    for (int i = 0; i < point.values().size(); i++) {
      values.put(course.start().get(i).name(), brief(point.values().get(i)));
    }
    return new PointJson(point.round(), values);
  }

  private int rounds() {
    return course.points().get(course.points().size() - 1).round();
  }

  private static String plot(double[] values, double low, double high) {
    StringBuilder plot = new StringBuilder();
    for (int column = 0; column < PLOT_WIDTH; column++) {
      double value = values[column * (values.length - 1) / (PLOT_WIDTH - 1)];
      double share = high > low ? (value - low) / (high - low) : 0;
      plot.append(BARS.charAt((int) Math.round(share * (BARS.length() - 1))));
    }
    return plot.toString();
  }

  /** Returns four significant digits, or all digits before the decimal point if they are more. */
  private static BigDecimal brief(double value) {
    BigDecimal brief = BigDecimal.valueOf(value).round(new MathContext(4)).stripTrailingZeros();
    return brief.scale() > 0 ? brief : BigDecimal.valueOf(Math.round(value));
  }
}
