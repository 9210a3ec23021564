package kingmaker.arena.util.input;

import com.google.gson.FieldNamingPolicy;
import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonObject;
import com.google.gson.TypeAdapter;
import com.google.gson.TypeAdapterFactory;
import com.google.gson.reflect.TypeToken;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Converts between records and JSON. Each component is one field, in the order of declaration, and
 * {@code eloLow} is named {@code elo_low}. A null is written as {@code null}, and an empty {@link
 * Optional} is left out. Renaming or moving a component therefore changes the output.
 */
public final class Json {
  static final FieldNamingPolicy NAMING = FieldNamingPolicy.LOWER_CASE_WITH_UNDERSCORES;

  private static final int MAX_NESTING = 64;
  private static final Gson GSON =
      new GsonBuilder()
          .setFieldNamingPolicy(NAMING)
          .serializeNulls()
          .serializeSpecialFloatingPointValues()
          .disableHtmlEscaping()
          .registerTypeAdapterFactory(new OptionalFields())
          .create();

  private Json() {}

  /** Writes a record, list, map or JSON tree on one line. */
  public static String write(Object value) {
    return GSON.toJson(value);
  }

  /** Returns one object with the fields of all these records, maps or JSON objects, in order. */
  public static JsonObject object(Object... parts) {
    JsonObject all = new JsonObject();
    for (Object part : parts) {
      GSON.toJsonTree(part).getAsJsonObject().asMap().forEach(all::add);
    }
    return all;
  }

  /** Parses one JSON object, or throws a {@link BadInputException} that names the column. */
  public static JsonObject parse(String line) {
    try {
      return StrictJson.object(line, MAX_NESTING);
    } catch (StrictJson.Malformed e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  public static <R extends Record> R read(String line, Class<R> type) {
    return read(parse(line), type);
  }

  /**
   * Reads a record, and ignores unknown fields. {@link JsonTypeCheck} has the rules for values.
   *
   * @throws BadInputException naming a missing or mistyped field; the caller adds the place
   */
  public static <R extends Record> R read(JsonObject json, Class<R> type) {
    return GSON.fromJson(JsonTypeCheck.checked(json, type), type);
  }

  private static final class OptionalFields implements TypeAdapterFactory {
    @Override
    @SuppressWarnings("unchecked") // The adapter is returned only when T is an Optional.
    public <T> @Nullable TypeAdapter<T> create(Gson gson, TypeToken<T> type) {
      if (type.getRawType() != Optional.class) {
        return null;
      }
      Type content = ((ParameterizedType) type.getType()).getActualTypeArguments()[0];
      return (TypeAdapter<T>) new OptionalAdapter<>(gson.getAdapter(TypeToken.get(content)));
    }
  }

  private static final class OptionalAdapter<T> extends TypeAdapter<Optional<T>> {
    private final TypeAdapter<T> content;

    OptionalAdapter(TypeAdapter<T> content) {
      this.content = content;
    }

    @Override
    public void write(JsonWriter out, Optional<T> value) throws IOException {
      if (value.isPresent()) {
        content.write(out, value.get());
      } else {
        out.setSerializeNulls(false);
        out.nullValue().setSerializeNulls(true);
      }
    }

    @Override
    public Optional<T> read(JsonReader in) throws IOException {
      return Optional.ofNullable(content.nullSafe().read(in));
    }
  }
}
