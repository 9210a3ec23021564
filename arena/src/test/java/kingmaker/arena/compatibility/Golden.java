package kingmaker.arena.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import com.google.gson.JsonStreamParser;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/**
 * Compares output with what the release gave. An object or a CSV row may gain fields; any other
 * difference counts. The placeholders {@code <text>} and {@code <number>} match by type.
 */
final class Golden {
  static final Path FOLDER = Path.of("src/test/resources/release").toAbsolutePath();

  /** Allows for the last digits of floating-point results. */
  private static final double TOLERANCE = 1e-9;

  private Golden() {}

  /** Returns the entries of a golden file. */
  static List<JsonObject> read(String name) throws IOException {
    return Files.readAllLines(FOLDER.resolve("golden/" + name + ".jsonl")).stream()
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }

  static void assertMatches(String what, JsonObject entry, String output) throws IOException {
    boolean csv = new JsonPrimitive("csv").equals(entry.get("format"));
    assertThat(differences(entry.get("output"), csv ? rows(output) : values(output)))
        .as("differences from the release in: %s", what)
        .isEmpty();
  }

  static List<String> differences(JsonElement released, JsonElement actual) {
    List<String> found = new ArrayList<>();
    compare("$", released, actual, found);
    return found;
  }

  private static void compare(
      String path, JsonElement released, JsonElement actual, List<String> found) {
    if (actual == null) {
      found.add(path + " is missing");
    } else if (released instanceof JsonObject was && actual instanceof JsonObject now) {
      was.asMap().forEach((key, value) -> compare(path + "." + key, value, now.get(key), found));
    } else if (released instanceof JsonArray was && actual instanceof JsonArray now) {
      if (was.size() != now.size()) {
        found.add("%s had %s items and has %s".formatted(path, was.size(), now.size()));
      }
      for (int i = 0; i < Math.min(was.size(), now.size()); i++) {
        compare(path + "[" + i + "]", was.get(i), now.get(i), found);
      }
    } else if (!sameValue(released, actual)) {
      found.add("%s was %s and is %s".formatted(path, released, actual));
    }
  }

  private static boolean sameValue(JsonElement released, JsonElement actual) {
    if (!(released instanceof JsonPrimitive was && actual instanceof JsonPrimitive now)) {
      return released.equals(actual);
    }
    if (was.isNumber() && now.isNumber()) {
      // A bot or script that reads an integer may fail on 1.0.
      return was.getAsString().matches("-?\\d+")
          ? was.getAsString().equals(now.getAsString())
          : Math.abs(was.getAsDouble() - now.getAsDouble()) <= TOLERANCE;
    }
    return switch (was.getAsString()) {
      case "<number>" -> now.isNumber();
      case "<text>" -> now.isString() && !now.getAsString().isEmpty();
      default -> was.equals(now);
    };
  }

  private static JsonArray values(String text) {
    JsonArray values = new JsonArray();
    if (!text.isBlank()) {
      new JsonStreamParser(text).forEachRemaining(values::add);
    }
    return values;
  }

  private static JsonArray rows(String text) throws IOException {
    JsonArray rows = new JsonArray();
    CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
    try (CSVParser parser = format.parse(new StringReader(text.replaceFirst("^\uFEFF", "")))) {
      parser.forEach(row -> rows.add(new Gson().toJsonTree(row.toMap())));
    }
    return rows;
  }
}
