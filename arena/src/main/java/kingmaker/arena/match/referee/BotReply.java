package kingmaker.arena.match.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import kingmaker.arena.util.input.StrictJson;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.UserLog;
import org.jspecify.annotations.Nullable;

/** A line from a bot that begins with a brace, read as strict JSON. */
final class BotReply {
  private static final int MAX_NESTING = 32;
  private static final List<String> NON_NUMBERS = List.of("-Infinity", "Infinity", "NaN");

  private final JsonObject fields;

  /** The line is not the awaited message. The message says in what way. */
  static final class Unexpected extends Exception {
    Unexpected(String problem) {
      super(problem, null, false, false);
    }
  }

  private BotReply(JsonObject fields) {
    this.fields = fields;
  }

  static BotReply parse(String line, String type) throws Unexpected {
    JsonObject fields;
    try {
      fields = StrictJson.object(quoteNonNumbers(line), MAX_NESTING);
    } catch (StrictJson.Malformed e) {
      throw new Unexpected(
          e.getMessage()
              + (line.startsWith("{'")
                  ? " (this looks like a printed Python dict: send messages with json.dumps, and"
                      + " debug output to stderr)"
                  : ""));
    }
    JsonElement given = fields.get("type");
    if (!new JsonPrimitive(type).equals(given)) {
      throw new Unexpected(wrong("type", given, '"' + type + '"'));
    }
    return new BotReply(fields);
  }

  boolean sync() {
    return new JsonPrimitive(true).equals(fields.get("sync"));
  }

  /** Returns the move, if this answers the turn with this id. */
  String move(int id) throws Unexpected {
    JsonElement given = fields.get("id");
    if (!(given instanceof JsonPrimitive number
        && number.isNumber()
        && number.getAsDouble() == id)) {
      throw new Unexpected(
          wrong("id", given, String.valueOf(id)) + " (echo the turn's id, and answer it once)");
    }
    JsonElement move = fields.get("move");
    if (move instanceof JsonPrimitive text && text.isString()) {
      return text.getAsString();
    }
    throw new Unexpected(wrong("move", move, "one of the strings in \"legal\""));
  }

  /** Returns the {@code info} as compact JSON, or null if there is none to keep. */
  @Nullable String info(int maxBytes, UserLog log) {
    JsonElement info = fields.get("info");
    if (info == null || info.isJsonNull()) {
      return null;
    }
    // Encoding to UTF-8 replaces a lone surrogate, which no file or database could store.
    byte[] text = info.toString().getBytes(UTF_8);
    if (!info.isJsonObject()) {
      log.warning("\"info\" was dropped: it must be an object, as in {\"depth\":3}");
    } else if (text.length > maxBytes) {
      log.warning("\"info\" was dropped: it is over the limit of " + maxBytes + " bytes");
    } else {
      return new String(text, UTF_8);
    }
    return null;
  }

  private static String wrong(String field, @Nullable JsonElement given, String expected) {
    return given == null
        ? "it has no \"%s\", which must be %s".formatted(field, expected)
        : "its \"%s\" is %s, not %s"
            .formatted(field, Printable.excerpt(given.toString(), 40), expected);
  }

  /** Turns the bare Infinity and NaN that Python writes into strings. */
  private static String quoteNonNumbers(String line) {
    if (!line.contains("NaN") && !line.contains("Infinity")) {
      return line;
    }
    StringBuilder json = new StringBuilder();
    boolean inString = false;
    for (int at = 0; at < line.length(); ) {
      String word = inString ? "" : nonNumberAt(line, at);
      char c = line.charAt(at);
      int next =
          Math.min(line.length(), at + (word.isEmpty() ? (c == '\\' ? 2 : 1) : word.length()));
      String quote = word.isEmpty() ? "" : "\"";
      json.append(quote).append(line, at, next).append(quote);
      inString ^= c == '"';
      at = next;
    }
    return json.toString();
  }

  private static String nonNumberAt(String line, int at) {
    for (String word : NON_NUMBERS) {
      if (line.startsWith(word, at)) {
        return word;
      }
    }
    return "";
  }
}
