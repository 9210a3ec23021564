package kingmaker.arena.tournament.standings;

import static kingmaker.arena.tournament.standings.Figures.brief;
import static kingmaker.arena.tournament.standings.Figures.fixed;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import kingmaker.arena.rating.CrossTable;
import kingmaker.arena.rating.RateBy;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.TextTable;

/** Standings for people: the ranking, the cross table and the results by seat. */
final class StandingsTables {
  private static final int MAX_WIDTH = 120;
  private static final int MAX_CROSS_TABLE_BOTS = 30;
  private static final int MAX_CROSS_TABLE_NAME = 20;

  private final Standings standings;
  private final PrintWriter out;

  StandingsTables(Standings standings, PrintWriter out) {
    this.standings = standings;
    this.out = out;
  }

  void print(String tournament) {
    int games = standings.games();
    out.println(Printable.line(tournament) + ": " + games + (games == 1 ? " game" : " games"));
    out.println();
    printRanking();
    if (games > 0) {
      out.println();
      printLegend();
      out.println();
      printCrossTable();
      out.println();
      printSeats();
    }
  }

  private void printRanking() {
    TextTable table = new TextTable().right("#").left("Bot");
    List<Function<Row, Object>> cells = new ArrayList<>(List.of(Row::rank, Row::name));
    if (standings.groups().size() > 1) {
      table.right("Group");
      cells.add(row -> row.group() == 0 ? "" : row.group());
    }
    table.right("Elo", "95% interval", "Games", "Won", "Drawn", "Lost", "Points");
    int decimals = pointDecimals();
    int highWidth = standings.rows().stream().mapToInt(r -> high(r).length()).max().orElse(0);
    cells.add(row -> row.games() == 0 ? "-" : Math.round(row.elo()));
    cells.add(row -> row.games() == 0 ? "-" : interval(row, highWidth));
    cells.addAll(List.of(Row::games, Row::wins, Row::draws, Row::losses));
    cells.add(row -> fixed(row.points(), decimals));
    for (RatingOptions.Column column : standings.options().columns()) {
      table.right(heading(column.name()));
      cells.add(row -> Objects.requireNonNullElse(StandingsData.value(column, row), ""));
    }
    table.right("Forfeits", "LOS");
    cells.add(Row::forfeits);
    cells.add(row -> row.los() == null ? "" : Figures.likelihood(row.los()));
    for (Row row : standings.rows()) {
      table.row(cells.stream().map(cell -> cell.apply(row)).toArray());
    }
    table.print(out);
  }

  private int pointDecimals() {
    return standings.rows().stream().mapToInt(r -> brief(r.points(), 2).scale()).max().orElse(0);
  }

  /** Rounds the low end down and the high end up, so that they are never equal. */
  private static String interval(Row row, int highWidth) {
    String high = high(row);
    return (long) Math.floor(row.eloLow()) + " to " + " ".repeat(highWidth - high.length()) + high;
  }

  private static String high(Row row) {
    return Long.toString((long) Math.ceil(row.eloHigh()));
  }

  private static String heading(String key) {
    return Character.toUpperCase(key.charAt(0)) + key.substring(1).replace('_', ' ');
  }

  private void printLegend() {
    RatingOptions options = standings.options();
    out.println("LOS is the likelihood that a bot is stronger than the next one.");
    if (options.rateBy() == RateBy.WINS) {
      out.println("Rated by wins: only the winner beats other seats, and a forfeit is below them.");
    }
    if (options.kFactor() != null) {
      out.println("Elo is classic, game by game, with K = " + brief(options.kFactor(), 2) + ".");
    }
    RatingOptions.Points points = options.points();
    if (points != null) {
      out.printf(
          "Points are %s for a win, %s for a draw and %s for a loss.%n",
          brief(points.win(), 4), brief(points.draw(), 4), brief(points.loss(), 4));
    }
    if (options.order() == RatingOptions.Order.POINTS && options.finalOrder().isEmpty()) {
      out.println("Ranked by points, then head to head, Sonneborn-Berger, wins, Elo and name.");
    }
    if (options.order() == RatingOptions.Order.SCORE && options.finalOrder().isEmpty()) {
      out.println("Ranked by total score, then by points.");
    }
  }

  private void printCrossTable() {
    if (standings.rows().size() <= MAX_CROSS_TABLE_BOTS) {
      TextTable table = crossTable();
      if (table.width() <= MAX_WIDTH) {
        out.println("Cross table (points/games against each bot)");
        table.print(out);
        return;
      }
    }
    out.println("The cross table of " + standings.rows().size() + " bots is too wide to show.");
  }

  private TextTable crossTable() {
    TextTable table = new TextTable().right("#").left("Bot");
    standings.rows().forEach(row -> table.right(Integer.toString(row.rank())));
    for (Row row : standings.rows()) {
      List<Object> cells = new ArrayList<>();
      cells.add(row.rank());
      cells.add(Printable.excerpt(row.name(), MAX_CROSS_TABLE_NAME));
      for (Row opponent : standings.rows()) {
        CrossTable.Cell cell = standings.crossTable().between(row, opponent);
        String unplayed = row.rank() == opponent.rank() ? "-" : "";
        cells.add(cell.games() == 0 ? unplayed : brief(cell.points(), 1) + "/" + cell.games());
      }
      table.row(cells.toArray());
    }
    return table;
  }

  private void printSeats() {
    boolean mixed = standings.seats().size() > standings.seats().get(0).players();
    TextTable table = new TextTable().left("Seat").right("Games", "Won", "Drawn", "Lost", "Score");
    for (Standings.Seat seat : standings.seats()) {
      table.row(
          seat.seat() + (mixed ? " of " + seat.players() : ""),
          seat.games(),
          seat.wins(),
          seat.draws(),
          seat.losses(),
          fixed(100 * seat.score(), 1) + "%");
    }
    out.println("Results by seat (a fair seat scores 50%)");
    table.print(out);
  }
}
