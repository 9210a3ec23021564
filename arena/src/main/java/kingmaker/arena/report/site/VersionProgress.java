package kingmaker.arena.report.site;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.tournament.run.BotVersion;

/** The ratings of one bot's kept versions, oldest first. Versions without a game are left out. */
public record VersionProgress(String bot, List<Step> steps) {
  public record Step(BotVersion version, Standings.Row row) {}

  /** Returns one for each bot that has a rated version. */
  static List<VersionProgress> of(List<BotVersion> versions, Standings standings) {
    Map<String, Standings.Row> rows = new HashMap<>();
    standings.rows().forEach(row -> rows.put(row.name(), row));
    Map<String, List<Step>> byBot = new LinkedHashMap<>();
    for (BotVersion version : versions) {
      Standings.Row row = rows.get(version.entrant());
      if (row != null && row.games() > 0) {
        byBot.computeIfAbsent(version.bot(), bot -> new ArrayList<>()).add(new Step(version, row));
      }
    }
    return byBot.entrySet().stream()
        .map(bot -> new VersionProgress(bot.getKey(), bot.getValue()))
        .toList();
  }

  public Plot plot() {
    Plot rating =
        Plot.ofRating(
            "version",
            points(Standings.Row::eloLow),
            points(Standings.Row::elo),
            points(Standings.Row::eloHigh));
    return new Plot(rating.unit(), rating.lines(), steps.get(0).version().number());
  }

  private List<Plot.Point> points(ToDoubleFunction<Standings.Row> figure) {
    return steps.stream()
        .map(step -> new Plot.Point(step.version().number(), figure.applyAsDouble(step.row())))
        .toList();
  }
}
