package kingmaker.sdk.protocol.internal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns whatever a bot gave as notes into JSON that the arena accepts. */
public final class NoteJson {
  /** The arena refuses a line over 64 KiB. */
  private static final int MAX_BYTES = 60_000;

  /** The arena can't read a number of a thousand digits. */
  private static final int MAX_NUMBER_LENGTH = 300;

  private NoteJson() {}

  /** Returns the notes as a JSON object, or nothing if it is too big to send. */
  public static Optional<String> of(Map<String, Object> notes) throws IOException {
    StringWriter text = new StringWriter();
    JsonWriter json = new JsonWriter(text).beginObject();
    for (Map.Entry<String, Object> note : notes.entrySet()) {
      json.name(shortened(text(note.getKey())));
      if (note.getValue() instanceof Boolean flag) {
        json.value(flag);
      } else if (!(note.getValue() instanceof Number number && writeNumber(json, number))) {
        json.value(shortened(text(note.getValue())));
      }
      if (text.getBuffer().length() > MAX_BYTES) {
        return Optional.empty();
      }
    }
    json.endObject();
    return Optional.of(text.toString()).filter(all -> all.getBytes(UTF_8).length <= MAX_BYTES);
  }

  /** Returns a value as text, even if its {@code toString} throws or gives null. */
  public static String text(@Nullable Object value) {
    try {
      String text = String.valueOf(value);
      return text == null ? "null" : text;
    } catch (RuntimeException | StackOverflowError | AssertionError e) {
      return "<unprintable>";
    }
  }

  /** Returns false, with no value written, for NaN, infinity or a number such as "1/3". */
  private static boolean writeNumber(JsonWriter json, Number number) throws IOException {
    try {
      String digits = text(number);
      if (digits.length() > MAX_NUMBER_LENGTH || !Double.isFinite(number.doubleValue())) {
        return false;
      }
      json.value(number);
      return true;
    } catch (RuntimeException | StackOverflowError e) {
      return false;
    }
  }

  /** Text that is cut here is still too big, but takes little time to write. */
  private static String shortened(String text) {
    return text.substring(0, Math.min(text.length(), MAX_BYTES));
  }
}
