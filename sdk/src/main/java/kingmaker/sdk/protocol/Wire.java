package kingmaker.sdk.protocol;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import kingmaker.sdk.protocol.internal.NoteJson;

/** The bot's side of the protocol: reads the arena's lines and writes the bot's. */
public final class Wire {
  private static final int QUOTED_CHARS = 200;

  private Wire() {}

  /**
   * Reads one line. Unknown fields are ignored; a blank line or an unknown type gives nothing.
   *
   * @throws IllegalArgumentException if the line is no message, or lacks a field of its type
   */
  public static Optional<ArenaMessage> read(String line) {
    if (line.isBlank()) {
      return Optional.empty();
    }
    try {
      JsonElement json = JsonParser.parseString(line);
      if (!json.isJsonObject()) {
        throw new JsonParseException("it is not a JSON object");
      }
      return message(json.getAsJsonObject());
    } catch (JsonParseException
        | IllegalStateException
        | UnsupportedOperationException
        | NumberFormatException e) {
      String quoted = line.length() > QUOTED_CHARS ? line.substring(0, QUOTED_CHARS) + "..." : line;
      throw new IllegalArgumentException(
          "cannot read the arena's line " + quoted + ": " + e.getMessage(), e);
    }
  }

  /** Returns a message as one line of JSON, without the line break. */
  public static String write(BotMessage message) {
    StringWriter line = new StringWriter();
    try (JsonWriter json = new JsonWriter(line)) {
      json.beginObject();
      if (message instanceof BotMessage.Move move) {
        json.name("type").value("move").name("id").value(move.id());
        json.name("move").value(move.move());
        writeInfo(json, move.info());
      } else if (message instanceof BotMessage.Ready ready) {
        json.name("type").value("ready");
        if (ready.sync()) {
          json.name("sync").value(true);
        }
      }
      json.endObject();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return line.toString();
  }

  private static void writeInfo(JsonWriter json, Map<String, Object> info) throws IOException {
    if (info.isEmpty()) {
      return;
    }
    Optional<String> notes = NoteJson.of(info);
    if (notes.isPresent()) {
      json.name("info").jsonValue(notes.get());
    } else {
      System.err.println("the notes were dropped: they are too big");
    }
  }

  private static Optional<ArenaMessage> message(JsonObject json) {
    return switch (field(json, "type").getAsString()) {
      case "hello" -> Optional.of(new ArenaMessage.Hello(field(json, "protocol").getAsInt()));
      case "start" -> Optional.of(start(json));
      case "turn" -> Optional.of(moveRequest(json));
      case "end" -> Optional.of(end(json));
      case "quit" -> Optional.of(new ArenaMessage.Quit());
      default -> Optional.empty();
    };
  }

  private static ArenaMessage start(JsonObject json) {
    Map<String, Boolean> options = new HashMap<>();
    Map<String, Integer> numbers = new HashMap<>();
    for (var option : field(json, "options").getAsJsonObject().entrySet()) {
      JsonElement value = option.getValue();
      // An option of another type can only come from a later version.
      if (value.isJsonPrimitive() && value.getAsJsonPrimitive().isBoolean()) {
        options.put(option.getKey(), value.getAsBoolean());
      } else if (value.isJsonPrimitive() && value.getAsJsonPrimitive().isNumber()) {
        numbers.put(option.getKey(), value.getAsInt());
      }
    }
    Map<String, Double> params = new HashMap<>();
    if (json.has("params")) {
      for (var param : field(json, "params").getAsJsonObject().entrySet()) {
        params.put(param.getKey(), param.getValue().getAsDouble());
      }
    }
    return new ArenaMessage.Start(
        field(json, "game").getAsString(),
        field(json, "variant").getAsString(),
        options,
        field(json, "players").getAsInt(),
        field(json, "seat").getAsInt(),
        field(json, "seed").getAsLong(),
        field(json, "max_plies").getAsInt(),
        field(json, "position").getAsString(),
        numbers,
        params);
  }

  private static ArenaMessage moveRequest(JsonObject json) {
    return new ArenaMessage.MoveRequest(
        field(json, "id").getAsLong(),
        texts(json, "moves"),
        field(json, "position").getAsString(),
        texts(json, "legal"),
        field(json, "time_ms").getAsLong(),
        optionalLong(json, "increment_ms"),
        optionalLong(json, "nodes"));
  }

  private static OptionalLong optionalLong(JsonObject json, String name) {
    JsonElement value = json.get(name);
    return value == null || value.isJsonNull()
        ? OptionalLong.empty()
        : OptionalLong.of(value.getAsLong());
  }

  private static ArenaMessage end(JsonObject json) {
    List<Integer> ranks = new ArrayList<>();
    for (JsonElement rank : field(json, "ranks").getAsJsonArray()) {
      ranks.add(rank.getAsInt());
    }
    List<Double> scores = new ArrayList<>();
    if (json.has("scores")) {
      field(json, "scores").getAsJsonArray().forEach(score -> scores.add(score.getAsDouble()));
    }
    return new ArenaMessage.End(
        texts(json, "moves"), ranks, field(json, "reason").getAsString(), scores);
  }

  private static List<String> texts(JsonObject json, String name) {
    List<String> texts = new ArrayList<>();
    for (JsonElement text : field(json, name).getAsJsonArray()) {
      texts.add(text.getAsString());
    }
    return texts;
  }

  private static JsonElement field(JsonObject json, String name) {
    JsonElement value = json.get(name);
    if (value == null || value.isJsonNull()) {
      throw new JsonParseException("it has no \"" + name + "\"");
    }
    return value;
  }
}
