package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;

/**
 * Wraps JSON in a script that passes it to {@code archive.js}, since a page opened from disk may
 * not fetch files.
 */
final class DataScript {
  interface Content {
    void writeTo(JsonWriter json) throws IOException;
  }

  private DataScript() {}

  static String of(String name, Content content) {
    StringWriter text = new StringWriter();
    text.write("Archive.receive(\"" + name + "\",");
    try {
      content.writeTo(new JsonWriter(text));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    text.write(");\n");
    return text.toString();
  }
}
