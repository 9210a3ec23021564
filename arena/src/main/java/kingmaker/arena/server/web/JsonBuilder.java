package kingmaker.arena.server.web;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Builds JSON from plain values. */
final class JsonBuilder {
  private static final Gson GSON = new GsonBuilder().serializeNulls().create();

  private JsonBuilder() {}

  /**
   * Takes keys and values in turn. A value is text, a number, a boolean, JSON, or a list or map.
   */
  static JsonObject object(@Nullable Object... fields) {
    JsonObject object = new JsonObject();
    for (int i = 0; i < fields.length; i += 2) {
      Object value = fields[i + 1];
      object.add(
          String.valueOf(fields[i]),
          value instanceof JsonElement json ? json : GSON.toJsonTree(value));
    }
    return object;
  }

  static <T> JsonArray array(List<T> items, Function<T, JsonElement> writer) {
    JsonArray array = new JsonArray(items.size());
    items.forEach(item -> array.add(writer.apply(item)));
    return array;
  }
}
