package kingmaker.arena.report.site;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.apache.commons.io.output.AppendableWriter;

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
    StringBuilder text = new StringBuilder("Archive.receive(\"" + name + "\",");
    try {
      content.writeTo(new JsonWriter(new AppendableWriter<>(text)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.append(");\n").toString();
  }
}
