package kingmaker.arena.tournament.imports;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.TypeAdapter;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringReader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import kingmaker.arena.rating.Results;
import kingmaker.arena.util.input.TextLines;
import kingmaker.sdk.game.Outcome;

/** Reads games from JSON lines: bare players and ranks, or whole exported records. */
final class JsonGames {
  private static final int MAX_LINE_BYTES = 16 << 20;
  private static final String EXAMPLE = "{\"players\":[\"ann\",\"bob\"],\"ranks\":[1,2]}";

  private static final TypeAdapter<JsonElement> ANY_VALUE =
      new Gson().getAdapter(JsonElement.class);

  private interface Element<T> {
    T read() throws IOException;
  }

  private final TextLines lines;
  private final JsonReader json;
  private String tournament = "";
  private String block = "";
  private String reason = "";
  private String start = "";
  private int openingPlies;
  private List<String> players = List.of();
  private List<String> fingerprints = List.of();
  private List<Double> ranks = List.of();
  private List<Double> scores = List.of();
  private List<String> traits = List.of();
  private List<String> moves = List.of();
  private List<Integer> forfeitedSeats = List.of();

  private JsonGames(TextLines lines, String line) {
    this.lines = lines;
    json = new JsonReader(new StringReader(line));
    json.setStrictness(Strictness.STRICT);
  }

  static void read(Path name, InputStream in, GameCollector games) {
    try (TextLines lines = new TextLines(name, in, MAX_LINE_BYTES)) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (!line.isBlank()) {
          JsonGames record = new JsonGames(lines, line);
          record.parse();
          record.addTo(games);
        }
      }
    }
  }

  private void parse() {
    String field = "";
    try {
      json.beginObject();
      while (json.hasNext()) {
        field = json.nextName();
        readField(field);
      }
      field = "";
      json.endObject();
      if (json.peek() != JsonToken.END_DOCUMENT) {
        throw new IOException("text after the record");
      }
    } catch (IOException | IllegalStateException | NumberFormatException e) {
      boolean wrongType = !field.isEmpty() && !(e instanceof IOException);
      throw lines.problem(
          wrongType
              ? "\"" + field + "\" must be " + expected(field)
              : "each line must be one whole JSON object, such as " + EXAMPLE);
    }
  }

  private void readField(String field) throws IOException {
    switch (json.peek() == JsonToken.NULL ? "" : field) {
      case "tournament" -> tournament = json.nextString();
      case "block" -> block = json.nextString();
      case "reason" -> reason = json.nextString();
      case "start" -> start = json.nextString();
      case "opening_plies" -> openingPlies = json.nextInt();
      case "players" -> players = list(json::nextString);
      case "fingerprints" -> fingerprints = list(json::nextString);
      case "ranks" -> ranks = list(json::nextDouble);
      case "scores" -> scores = itemsIfList(JsonPrimitive::isNumber, JsonPrimitive::getAsDouble);
      case "traits" -> traits = itemsIfList(JsonPrimitive::isString, JsonPrimitive::getAsString);
      case "moves" -> moves = list(json::nextString);
      case "forfeits" -> forfeitedSeats = list(this::forfeitedSeat);
      default -> json.skipValue();
    }
  }

  private static String expected(String field) {
    return switch (field) {
      case "players" -> "a list of names, such as [\"ann\",\"bob\"]";
      case "ranks" -> "a list of numbers, such as [1,2]";
      case "moves", "fingerprints" -> "a list of strings";
      case "forfeits" -> "a list such as [{\"seat\":1}]";
      case "opening_plies" -> "a whole number";
      default -> "a string or a number";
    };
  }

  private <T> List<T> list(Element<T> element) throws IOException {
    List<T> list = new ArrayList<>();
    json.beginArray();
    while (json.hasNext()) {
      list.add(element.read());
    }
    json.endArray();
    return list;
  }

  /** Reads a field whose name other programs' records may use for something else. */
  private <T> List<T> itemsIfList(Predicate<JsonPrimitive> isItem, Function<JsonPrimitive, T> read)
      throws IOException {
    List<T> items = new ArrayList<>();
    if (ANY_VALUE.read(json) instanceof JsonArray array) {
      for (JsonElement item : array) {
        if (item instanceof JsonPrimitive simple && isItem.test(simple)) {
          items.add(read.apply(simple));
        }
      }
    }
    return items;
  }

  private int forfeitedSeat() throws IOException {
    int seat = -1;
    json.beginObject();
    while (json.hasNext()) {
      if (json.nextName().equals("seat")) {
        seat = json.nextInt();
      } else {
        json.skipValue();
      }
    }
    json.endObject();
    return seat;
  }

  private void addTo(GameCollector games) {
    if (reason.equals(Outcome.VOID)) {
      games.leaveOut();
      return;
    }
    if (players.isEmpty() || ranks.isEmpty()) {
      String missing = players.isEmpty() ? "players" : "ranks";
      throw lines.problem("\"" + missing + "\" is missing or empty. A game looks like " + EXAMPLE);
    }
    games.checkRanks(ranks, lines::problem);
    int forfeited = 0;
    for (int seat : forfeitedSeats) {
      if (seat < 0 || seat >= players.size()) {
        throw lines.problem("each forfeit needs a \"seat\" from 0 to " + (players.size() - 1));
      }
      forfeited |= 1 << seat;
    }
    boolean forfeit = forfeited != 0 || reason.equals(Outcome.FORFEIT);
    boolean neverCopy =
        moves.isEmpty()
            || traits.contains("chance")
            || Results.endedBeforePlay(forfeit, moves.size(), openingPlies, players.size());
    long key = neverCopy ? 0 : Results.copyKey(start, moves);
    games.add(
        new GameCollector.Game(
            tournament, block, players, fingerprints, ranks, forfeited, key, scores),
        lines::problem);
  }
}
