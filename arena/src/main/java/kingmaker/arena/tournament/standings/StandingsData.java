package kingmaker.arena.tournament.standings;

import static kingmaker.arena.tournament.standings.Figures.brief;
import static kingmaker.arena.tournament.standings.Figures.fixed;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import kingmaker.arena.rating.CrossTable;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.rating.Standings;
import kingmaker.arena.rating.Standings.Row;
import kingmaker.arena.util.text.CsvWriter;
import org.jspecify.annotations.Nullable;

/** Standings for programs: JSON and CSV, whose rows have the same fields. */
public final class StandingsData {
  /** Beyond this the cross table would dwarf the rest, and is null. */
  private static final int MAX_CROSS_TABLE_BOTS = 200;

  private record Field(String name, Function<Row, @Nullable Object> value) {}

  private StandingsData() {}

  public static JsonObject json(String tournament, Standings standings) {
    JsonObject json = new JsonObject();
    json.addProperty("tournament", tournament);
    json.addProperty("games", standings.games());
    json.add("standings", rows(standings));
    json.add(
        "cross_table",
        standings.rows().size() > MAX_CROSS_TABLE_BOTS ? null : crossTable(standings));
    json.add("seats", seats(standings));
    json.addProperty("identical_games", standings.identicalGames());
    JsonArray groups = new JsonArray();
    standings.groups().forEach(group -> groups.add(strings(group)));
    json.add("groups", groups);
    json.add("warnings", strings(standings.warnings()));
    return json;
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

  private static JsonArray rows(Standings standings) {
    List<Field> fields = fields(standings);
    JsonArray rows = new JsonArray();
    for (Row row : standings.rows()) {
      JsonObject json = new JsonObject();
      for (Field field : fields) {
        Object value = field.value().apply(row);
        if (value instanceof Number number) {
          json.addProperty(field.name(), number);
        } else {
          json.addProperty(field.name(), value == null ? null : value.toString());
        }
      }
      rows.add(json);
    }
    return rows;
  }

  private static JsonArray crossTable(Standings standings) {
    JsonArray pairs = new JsonArray();
    for (Row row : standings.rows()) {
      for (Row opponent : standings.rows().subList(row.rank(), standings.rows().size())) {
        CrossTable.Cell cell = standings.crossTable().between(row, opponent);
        if (cell.games() > 0) {
          JsonObject json = new JsonObject();
          json.addProperty("name", row.name());
          json.addProperty("opponent", opponent.name());
          addCounts(json, cell.wins(), cell.draws(), cell.losses());
          pairs.add(json);
        }
      }
    }
    return pairs;
  }

  private static JsonArray seats(Standings standings) {
    JsonArray seats = new JsonArray();
    for (Standings.Seat seat : standings.seats()) {
      JsonObject json = new JsonObject();
      json.addProperty("players", seat.players());
      json.addProperty("seat", seat.seat());
      addCounts(json, seat.wins(), seat.draws(), seat.losses());
      json.addProperty("score", brief(seat.score(), 4));
      seats.add(json);
    }
    return seats;
  }

  private static void addCounts(JsonObject json, int wins, int draws, int losses) {
    json.addProperty("games", wins + draws + losses);
    json.addProperty("wins", wins);
    json.addProperty("draws", draws);
    json.addProperty("losses", losses);
  }

  private static JsonArray strings(List<String> strings) {
    JsonArray array = new JsonArray();
    strings.forEach(array::add);
    return array;
  }
}
