package kingmaker.arena.util.input;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import kingmaker.arena.util.text.Printable;

/**
 * Typed access to a JSON object. A missing or mistyped field is a {@link BadInputException} that
 * names it; the caller adds the place. A null counts as missing.
 */
public record JsonFields(JsonObject object) {
  public static JsonFields parse(String line) {
    try {
      return new JsonFields(StrictJson.object(line, 64));
    } catch (StrictJson.Malformed e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  public boolean has(String name) {
    return object.has(name) && !object.get(name).isJsonNull();
  }

  public String string(String name) {
    return string(name, required(name));
  }

  public String string(String name, String otherwise) {
    return has(name) ? string(name) : otherwise;
  }

  public long whole(String name) {
    return whole(name, required(name), Long.MAX_VALUE);
  }

  public long whole(String name, long otherwise) {
    return has(name) ? whole(name) : otherwise;
  }

  public int count(String name) {
    return (int) whole(name, required(name), Integer.MAX_VALUE);
  }

  public int count(String name, int otherwise) {
    return has(name) ? count(name) : otherwise;
  }

  public List<String> strings(String name) {
    return list(name, item -> string(name, item));
  }

  public List<Integer> counts(String name) {
    return list(name, item -> (int) whole(name, item, Integer.MAX_VALUE));
  }

  public List<Double> amounts(String name) {
    return list(name, item -> amount(name, item, "numbers from 0"));
  }

  public List<JsonFields> objects(String name) {
    return list(name, item -> fields(name, item));
  }

  public JsonFields fields(String name) {
    return fields(name, required(name));
  }

  /** Returns an object of booleans, which is empty if the field is missing. */
  public Map<String, Boolean> flags(String name) {
    Map<String, Boolean> flags = new TreeMap<>();
    if (has(name)) {
      for (Map.Entry<String, JsonElement> flag : fields(name).object().entrySet()) {
        if (!(flag.getValue() instanceof JsonPrimitive value && value.isBoolean())) {
          throw wrong(flag.getKey(), "true or false", flag.getValue());
        }
        flags.put(flag.getKey(), value.getAsBoolean());
      }
    }
    return flags;
  }

  public <T> List<T> list(String name, Function<JsonElement, T> reader) {
    if (!(required(name) instanceof JsonArray array)) {
      throw wrong(name, "a list", required(name));
    }
    List<T> items = new ArrayList<>(array.size());
    array.forEach(item -> items.add(reader.apply(item)));
    return items;
  }

  private JsonElement required(String name) {
    if (!has(name)) {
      throw new BadInputException("\"" + name + "\" is missing");
    }
    return object.get(name);
  }

  private static JsonFields fields(String name, JsonElement value) {
    if (value instanceof JsonObject inner) {
      return new JsonFields(inner);
    }
    throw wrong(name, "an object", value);
  }

  private static String string(String name, JsonElement value) {
    if (value instanceof JsonPrimitive text && text.isString()) {
      return text.getAsString();
    }
    throw wrong(name, "text in quotes", value);
  }

  private static long whole(String name, JsonElement value, long most) {
    String expected = "a whole number from 0";
    double number = amount(name, value, expected);
    if (number != Math.rint(number) || number > (double) most) {
      throw wrong(name, expected, value);
    }
    return (long) number;
  }

  private static double amount(String name, JsonElement value, String expected) {
    if (value instanceof JsonPrimitive number && number.isNumber() && number.getAsDouble() >= 0) {
      return number.getAsDouble();
    }
    throw wrong(name, expected, value);
  }

  private static BadInputException wrong(String name, String expected, JsonElement value) {
    return new BadInputException(
        "\"%s\" takes %s, not %s"
            .formatted(name, expected, Printable.excerpt(value.toString(), 40)));
  }
}
