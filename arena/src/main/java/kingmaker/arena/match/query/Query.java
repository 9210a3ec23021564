package kingmaker.arena.match.query;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;

/** One line of input, with its types checked. A field that is null counts as left out. */
record Query(
    String game,
    Optional<String> variant,
    Optional<Integer> players,
    GameOptions options,
    Optional<String> position,
    Optional<String> move,
    Optional<Integer> depth) {
  private static final String EXAMPLE = "{\"game\":\"kings-valley\"}";

  static Query parse(String line) {
    JsonObject json = object(line);
    return new Query(
        text(json, "game")
            .orElseThrow(() -> new BadInputException("\"game\" is missing, as in " + EXAMPLE)),
        text(json, "variant"),
        wholeNumber(json, "players"),
        field(json, "options").map(Query::options).orElse(GameOptions.read(Map.of())),
        text(json, "position"),
        text(json, "move"),
        wholeNumber(json, "depth"));
  }

  private static JsonObject object(String line) {
    JsonReader reader = new JsonReader(new StringReader(line));
    reader.setStrictness(Strictness.STRICT);
    JsonElement json;
    try {
      json = JsonParser.parseReader(reader);
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw new JsonParseException("more text follows");
      }
    } catch (JsonParseException | IOException e) {
      Matcher column = Pattern.compile("column [0-9]+").matcher(String.valueOf(e.getMessage()));
      throw new BadInputException(
          "this is not valid JSON%s: write one object a line, as in %s"
              .formatted(column.find() ? " near " + column.group() : "", EXAMPLE),
          e);
    }
    if (json instanceof JsonObject object) {
      return object;
    }
    throw wrongType("a query", "an object such as " + EXAMPLE, json);
  }

  private static Optional<JsonElement> field(JsonObject json, String name) {
    return Optional.ofNullable(json.get(name)).filter(value -> !value.isJsonNull());
  }

  private static Optional<String> text(JsonObject json, String name) {
    return field(json, name)
        .map(
            value -> {
              if (value instanceof JsonPrimitive primitive && primitive.isString()) {
                return primitive.getAsString();
              }
              throw wrongType('"' + name + '"', "a string", value);
            });
  }

  private static Optional<Integer> wholeNumber(JsonObject json, String name) {
    return field(json, name)
        .map(
            value -> {
              if (value instanceof JsonPrimitive primitive && primitive.isNumber()) {
                double number = primitive.getAsDouble();
                if (number == (int) number) {
                  return (int) number;
                }
              }
              throw wrongType('"' + name + '"', "a small whole number", value);
            });
  }

  private static GameOptions options(JsonElement options) {
    if (options instanceof JsonObject object) {
      return GameOptions.read(object.asMap());
    }
    throw wrongType("\"options\"", "an object of true and false values or whole numbers", options);
  }

  private static BadInputException wrongType(String what, String expected, JsonElement actual) {
    return new BadInputException(
        "%s must be %s, not %s"
            .formatted(what, expected, Printable.excerpt(actual.toString(), 40)));
  }
}
