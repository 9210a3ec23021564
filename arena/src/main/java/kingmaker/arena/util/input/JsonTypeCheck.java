package kingmaker.arena.util.input;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import com.google.gson.annotations.SerializedName;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import kingmaker.arena.util.text.Printable;

/**
 * Checks JSON against a record's components before Gson binds it. Gson alone would accept a missing
 * field, and would turn a number into text or text into a number.
 *
 * <p>A field may be missing or null only if its component is an {@link Optional} or a {@link
 * Double}. An {@code int} or {@code long} is a count, so it cannot be negative; a signed whole
 * number needs a {@link java.math.BigInteger}.
 */
final class JsonTypeCheck {
  private record Component(String name, Type type, boolean mayBeMissing) {
    static Component of(Field field) {
      SerializedName renamed = field.getAnnotation(SerializedName.class);
      return new Component(
          renamed == null ? Json.NAMING.translateName(field) : renamed.value(),
          field.getGenericType(),
          field.getType() == Optional.class || field.getType() == Double.class);
    }
  }

  /** Reflection parses a field's generic type at every call, which costs more than the JSON. */
  private static final ClassValue<List<Component>> COMPONENTS =
      new ClassValue<>() {
        @Override
        protected List<Component> computeValue(Class<?> record) {
          return Stream.of(record.getDeclaredFields())
              .filter(field -> !Modifier.isStatic(field.getModifiers()))
              .map(Component::of)
              .toList();
        }
      };

  private JsonTypeCheck() {}

  /** Returns the record's fields. A missing one becomes null, which Gson binds as empty. */
  static JsonObject checked(JsonObject json, Class<?> record) {
    JsonObject fields = new JsonObject();
    for (Component component : COMPONENTS.get(record)) {
      String name = component.name();
      JsonElement value = json.asMap().getOrDefault(name, JsonNull.INSTANCE);
      if (!value.isJsonNull()) {
        value = checked(name, value, component.type());
      } else if (!component.mayBeMissing()) {
        throw new BadInputException("\"" + name + "\" is missing");
      }
      fields.add(name, value);
    }
    return fields;
  }

  private static JsonElement checked(String name, JsonElement value, Type type) {
    Class<?> raw =
        (Class<?>) (type instanceof ParameterizedType generic ? generic.getRawType() : type);
    if (raw == Optional.class) {
      return checked(name, value, argument(type, 0));
    } else if (raw == List.class) {
      require(value.isJsonArray(), name, "a list", value);
      JsonArray items = new JsonArray();
      value.getAsJsonArray().forEach(item -> items.add(checked(name, item, argument(type, 0))));
      return items;
    } else if (raw == Map.class) {
      require(value.isJsonObject(), name, "an object", value);
      JsonObject entries = new JsonObject();
      value
          .getAsJsonObject()
          .asMap()
          .forEach((k, v) -> entries.add(k, checked(k, v, argument(type, 1))));
      return entries;
    } else if (raw.isRecord()) {
      require(value.isJsonObject(), name, "an object", value);
      return checked(value.getAsJsonObject(), raw);
    }
    checkSimple(name, value, raw);
    return value;
  }

  private static void checkSimple(String name, JsonElement value, Class<?> type) {
    boolean isNumber = value instanceof JsonPrimitive simple && simple.isNumber();
    boolean isInt = type == int.class || type == Integer.class;
    if (type == String.class) {
      require(value instanceof JsonPrimitive p && p.isString(), name, "text in quotes", value);
    } else if (type == boolean.class || type == Boolean.class) {
      require(value instanceof JsonPrimitive p && p.isBoolean(), name, "true or false", value);
    } else if (isInt || type == long.class || type == Long.class) {
      double number = isNumber ? value.getAsDouble() : -1;
      double most = isInt ? Integer.MAX_VALUE : Math.nextDown(0x1p63);
      boolean fits = number >= 0 && number <= most && number == Math.rint(number);
      require(fits, name, "a whole number from 0", value);
    } else if (type == JsonObject.class) {
      require(value.isJsonObject(), name, "an object", value);
    } else if (type != JsonElement.class) {
      require(isNumber, name, "a number", value);
    }
  }

  private static Type argument(Type generic, int index) {
    return ((ParameterizedType) generic).getActualTypeArguments()[index];
  }

  private static void require(boolean holds, String name, String expected, JsonElement value) {
    if (!holds) {
      throw new BadInputException(
          "\"%s\" takes %s, not %s"
              .formatted(name, expected, Printable.excerpt(value.toString(), 40)));
    }
  }
}
