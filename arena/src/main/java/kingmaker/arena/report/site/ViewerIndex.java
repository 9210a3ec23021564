package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;

/** What the viewer loads first: the board's tiles and a row for each game. */
final class ViewerIndex {
  private final Map<String, Integer> bots = new LinkedHashMap<>();
  private final Map<String, Integer> reasons = new LinkedHashMap<>();
  private final StringJoiner rows = new StringJoiner(",\n", "[", "]");
  private final Map<String, String> pages;

  ViewerIndex(Map<String, String> pages) {
    this.pages = pages;
    pages.keySet().forEach(name -> number(bots, name));
  }

  void add(GameRecord game, int chunk) {
    List<Object> row =
        List.of(
            game.fixture().id(),
            game.fixture().round(),
            game.fixture().names().stream().map(name -> number(bots, name)).toList(),
            game.outcome().ranks(),
            number(reasons, game.outcome().reason()),
            game.plies().size(),
            game.forfeitedSeats(),
            chunk);
    rows.add(row.toString().replace(" ", ""));
  }

  String script(Rules rules) {
    return DataScript.of(
        "index",
        json -> {
          json.beginObject().name("tiles").jsonValue(Json.write(ViewerData.tiles(rules)));
          json.name("botPages").beginArray();
          for (String page : pages.values()) {
            json.value(page);
          }
          json.endArray();
          writeKeys(json.name("bots"), bots);
          writeKeys(json.name("reasons"), reasons);
          json.name("games").jsonValue(rows.toString()).endObject();
        });
  }

  private static void writeKeys(JsonWriter json, Map<String, Integer> numbers) throws IOException {
    json.beginArray();
    for (String key : numbers.keySet()) {
      json.value(Printable.line(key));
    }
    json.endArray();
  }

  private static int number(Map<String, Integer> numbers, String key) {
    return numbers.computeIfAbsent(key, unused -> numbers.size());
  }
}
