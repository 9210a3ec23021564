package kingmaker.arena.tournament.standings;

import static kingmaker.arena.tournament.standings.Figures.brief;
import static kingmaker.arena.tournament.standings.Figures.fixed;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import kingmaker.arena.rating.CrossTable;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;
import kingmaker.arena.util.text.CsvWriter;
import org.jspecify.annotations.Nullable;

/** Standings for programs: JSON and CSV, whose rows have the same fields. */
public final class StandingsData {
  /** With more bots than this, the cross table is too large and is written as null. */
  private static final int MAX_CROSS_TABLE_BOTS = 200;

  private record Field(String name, Function<Row, @Nullable Object> value) {}

  /** The standings in JSON. A row is a map, because a format can add columns. */
  public record Document(
      String tournament,
      int games,
      List<Map<String, @Nullable Object>> standings,
      @Nullable List<Pair> crossTable,
      List<SeatTotals> seats,
      long identicalGames,
      List<List<String>> groups,
      List<String> warnings,
      String rateBy) {}

  record Pair(String name, String opponent, int games, int wins, int draws, int losses) {}

  record SeatTotals(
      int players, int seat, int games, int wins, int draws, int losses, BigDecimal score) {}

  private StandingsData() {}

  public static Document json(String tournament, Standings standings) {
    return new Document(
        tournament,
        standings.games(),
        rows(standings),
        standings.rows().size() > MAX_CROSS_TABLE_BOTS ? null : crossTable(standings),
        standings.seats().stream().map(StandingsData::totals).toList(),
        standings.identicalGames(),
        standings.groups(),
        standings.warnings(),
        standings.options().rateBy().toString());
  }

  static void writeCsv(Standings standings, Appendable out) {
    List<Field> fields = fields(standings);
    CsvWriter csv = new CsvWriter(out);
    csv.row(fields.stream().map(Field::name).toList());
    for (Row row : standings.rows()) {
      List<@Nullable Object> cells = new ArrayList<>();
      fields.forEach(field -> cells.add(field.value().apply(row)));
      csv.row(cells);
    }
  }

  /** Returns a row's number or text in a format's own column, or null if it has none. */
  static @Nullable Object value(RatingOptions.Column column, Row row) {
    Object value = column.values().get(row.name());
    return value instanceof Number number ? brief(number.doubleValue(), 4) : value;
  }

  private static List<Field> fields(Standings standings) {
    List<Field> fields =
        new ArrayList<>(
            List.of(
                new Field("rank", Row::rank),
                new Field("name", Row::name),
                new Field("elo", row -> fixed(row.elo(), 1)),
                new Field("elo_low", row -> fixed(row.eloLow(), 1)),
                new Field("elo_high", row -> fixed(row.eloHigh(), 1)),
                new Field("games", Row::games),
                new Field("wins", Row::wins),
                new Field("draws", Row::draws),
                new Field("losses", Row::losses),
                new Field("points", row -> brief(row.points(), 6)),
                new Field("forfeits", Row::forfeits),
                new Field("los", row -> row.los() == null ? null : brief(row.los(), 4)),
                new Field("group", row -> row.group() == 0 ? null : row.group())));
    for (RatingOptions.Column column : standings.options().columns()) {
      fields.add(new Field(column.name(), row -> value(column, row)));
    }
    return fields;
  }

  private static List<Map<String, @Nullable Object>> rows(Standings standings) {
    List<Field> fields = fields(standings);
    List<Map<String, @Nullable Object>> rows = new ArrayList<>();
    for (Row row : standings.rows()) {
      Map<String, @Nullable Object> cells = new LinkedHashMap<>();
      fields.forEach(field -> cells.put(field.name(), field.value().apply(row)));
      rows.add(cells);
    }
    return rows;
  }

  private static List<Pair> crossTable(Standings standings) {
    List<Pair> pairs = new ArrayList<>();
    for (Row row : standings.rows()) {
      for (Row other : standings.rows().subList(row.rank(), standings.rows().size())) {
        CrossTable.Cell cell = standings.crossTable().between(row, other);
        if (cell.games() > 0) {
          pairs.add(
              new Pair(
                  row.name(),
                  other.name(),
                  cell.games(),
                  cell.wins(),
                  cell.draws(),
                  cell.losses()));
        }
      }
    }
    return pairs;
  }

  private static SeatTotals totals(Standings.Seat seat) {
    BigDecimal score = brief(seat.score(), 4);
    return new SeatTotals(
        seat.players(), seat.seat(), seat.games(), seat.wins(), seat.draws(), seat.losses(), score);
  }
}
