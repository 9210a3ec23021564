package kingmaker.arena.util.input;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import com.google.gson.JsonParser;
import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads one line as one JSON object, and words Gson's complaints for people. */
public final class StrictJson {
  private static final Pattern COLUMN = Pattern.compile("at line \\d+ column (\\d+)");

  private StrictJson() {}

  /** The text is not one JSON object. The message says what is wrong with "it", and where. */
  public static final class Malformed extends Exception {
    Malformed(String problem) {
      super(problem, null, false, false);
    }
  }

  public static JsonObject object(String line, int maxNesting) throws Malformed {
    JsonReader reader = new JsonReader(new StringReader(line));
    reader.setStrictness(Strictness.STRICT);
    reader.setNestingLimit(maxNesting);
    JsonElement value;
    try {
      value = JsonParser.parseReader(reader);
    } catch (JsonParseException e) {
      String complaint = String.valueOf(e.getMessage());
      throw new Malformed(
          complaint.contains("Nesting limit")
              ? "it is nested more than " + maxNesting + " deep"
              : complaint.contains("End of input")
                  ? "it is not valid JSON: the line ends before the object does"
                  : "it is not valid JSON" + place(complaint));
    }
    try {
      if (reader.peek() != JsonToken.END_DOCUMENT) {
        throw new Malformed("it has more text after the JSON");
      }
    } catch (IOException e) {
      throw new Malformed(
          "it has more text after the JSON" + place(String.valueOf(e.getMessage())));
    }
    if (!value.isJsonObject()) {
      throw new Malformed("it is not a JSON object");
    }
    return value.getAsJsonObject();
  }

  private static String place(String complaint) {
    Matcher column = COLUMN.matcher(complaint);
    return column.find() ? " near column " + column.group(1) : "";
  }
}
