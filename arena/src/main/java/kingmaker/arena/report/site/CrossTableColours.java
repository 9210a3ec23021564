package kingmaker.arena.report.site;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.arena.rating.CrossTable;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;

/** The colours of the cross table. */
public final class CrossTableColours {
  /** The highest shade, for every game won. Shade 0 is for every game lost. */
  public static final int BEST = 8;

  private static final int MOST_BANDS = 50;

  private CrossTableColours() {}

  /** Returns the class in {@code charts.css} for a cell with games in it. */
  public static String of(CrossTable.Cell cell) {
    return "shade-" + (int) Math.rint(BEST * cell.points() / cell.games());
  }

  /** Returns how many neighbours in rank share a row of the heat map, to keep it legible. */
  public static int band(int bots) {
    return (bots + MOST_BANDS - 1) / MOST_BANDS;
  }

  /**
   * Returns the heat map as one SVG path for each CSS class. A bot takes one unit of width and
   * height.
   */
  public static Map<String, String> heatMap(Standings standings) {
    Map<String, String> paths = new TreeMap<>();
    List<Row> rows = standings.rows();
    int band = band(rows.size());
    for (int y = 0; y < rows.size(); y += band) {
      List<Row> bots = rows.subList(y, Math.min(y + band, rows.size()));
      for (int x = 0; x < rows.size(); x += band) {
        List<Row> opponents = rows.subList(x, Math.min(x + band, rows.size()));
        CrossTable.Cell cell = pooled(standings.crossTable(), bots, opponents);
        if (cell.games() > 0) {
          String box = "M%s %sh%sv%sH%sz".formatted(x, y, opponents.size(), bots.size(), x);
          paths.merge(of(cell), box, String::concat);
        }
      }
    }
    return paths;
  }

  private static CrossTable.Cell pooled(CrossTable table, List<Row> bots, List<Row> opponents) {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    for (Row bot : bots) {
      for (Row opponent : opponents) {
        CrossTable.Cell cell = table.between(bot, opponent);
        wins += cell.wins();
        draws += cell.draws();
        losses += cell.losses();
      }
    }
    return new CrossTable.Cell(wins, draws, losses);
  }
}
