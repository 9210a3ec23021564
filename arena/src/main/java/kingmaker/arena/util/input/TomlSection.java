package kingmaker.arena.util.input;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import kingmaker.arena.util.text.Printable;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/**
 * One table of a TOML file. A getter returns empty for an absent key, and throws {@link
 * BadInputException} with the file, the line and the remedy for a value of the wrong kind.
 */
public final class TomlSection implements SettingsSource {
  private final Path file;
  private final TomlTable table;
  private final String heading;
  private final @Nullable TomlPosition start;

  private TomlSection(Path file, TomlTable table, String heading, @Nullable TomlPosition start) {
    this.file = file;
    this.table = table;
    this.heading = heading;
    this.start = start;
  }

  /** Returns the top level of a file of at most 1 MiB. */
  public static TomlSection read(Path file) {
    return new TomlSection(file, TomlSyntax.parse(file), "", null);
  }

  public Path file() {
    return file;
  }

  /** Returns the keys in the order of the file. */
  @Override
  public List<String> keys() {
    return List.copyOf(table.keySet());
  }

  @Override
  public boolean has(String key) {
    return table.contains(List.of(key));
  }

  public boolean isSection(String key) {
    return value(key) instanceof TomlTable;
  }

  public boolean isBoolean(String key) {
    return value(key) instanceof Boolean;
  }

  public boolean isNumber(String key) {
    return value(key) instanceof Number;
  }

  /** Returns whether the value is a number that is written without a decimal point. */
  public boolean isInteger(String key) {
    return value(key) instanceof Long;
  }

  @Override
  public void allowOnly(String... keys) {
    List<String> known = List.of(keys);
    for (String key : keys()) {
      if (!known.contains(key)) {
        String shown = Printable.excerpt(key, 60);
        String place = heading.isEmpty() ? "" : " in " + heading;
        throw problem(key, "unknown key \"" + shown + "\"" + place + ". " + suggest(shown, known));
      }
    }
  }

  @Override
  public Optional<String> string(String key) {
    return typed(key, String.class, "text in quotes");
  }

  @Override
  public Optional<Boolean> bool(String key) {
    return typed(key, Boolean.class, "true or false, without quotes");
  }

  @Override
  public OptionalLong integer(String key, long min, long max) {
    Optional<Long> value = typed(key, Long.class, "a whole number, without quotes");
    if (value.isPresent() && (value.get() < min || value.get() > max)) {
      String range = max == Long.MAX_VALUE ? "at least " + min : "from " + min + " to " + max;
      throw wrong(key, range, value.get());
    }
    return value.map(OptionalLong::of).orElse(OptionalLong.empty());
  }

  /** Returns a list of whole numbers, which may be written as one number if it has one. */
  public List<Long> integers(String key, long min, long max) {
    if (!(value(key) instanceof TomlArray array)) {
      return integer(key, min, max).stream().boxed().toList();
    }
    String wanted = "whole numbers from " + min + " to " + max;
    List<Long> numbers = items(key, array, Long.class, wanted);
    for (long number : numbers) {
      if (number < min || number > max) {
        throw wrong(key, wanted, number);
      }
    }
    return numbers;
  }

  @Override
  public OptionalDouble number(String key, double min, double max) {
    Optional<Number> value = typed(key, Number.class, "a number, without quotes");
    if (value.isEmpty()) {
      return OptionalDouble.empty();
    }
    double number = value.get().doubleValue();
    if (!Double.isFinite(number)) {
      throw wrong(key, "a finite number", number);
    }
    if (number < min || number > max) {
      throw wrong(
          key, number < min ? "at least " + plain(min) : "at most " + plain(max), value.get());
    }
    return OptionalDouble.of(number);
  }

  @Override
  public Optional<List<String>> strings(String key) {
    String wanted = "a list of quoted texts, as in [\"one\", \"two\"]";
    return typed(key, TomlArray.class, wanted)
        .map(array -> items(key, array, String.class, wanted));
  }

  /** Returns a list of texts, which may be written as one text if it has one. */
  public List<String> oneOrMore(String key) {
    return value(key) instanceof String one ? List.of(one) : strings(key).orElse(List.of());
  }

  /** Returns {@link #oneOrMore} paths, each as {@link #path} does. */
  public List<Path> paths(String key) {
    return oneOrMore(key).stream().map(text -> resolve(key, text)).toList();
  }

  /** Returns a list of words, or one string split as {@link ShellWords} does. */
  public Optional<List<String>> command(String key) {
    if (!has(key)) {
      return Optional.empty();
    }
    List<String> words =
        value(key) instanceof String line ? split(key, line) : strings(key).orElseThrow();
    if (words.isEmpty() || words.get(0).isBlank()) {
      throw problem(key, key + " is empty: name a program and its arguments");
    }
    words.forEach(word -> refuseEscapes(key, word, "\0\b\f"));
    refuseEscapes(key, words.get(0), "\t\n\r");
    return Optional.of(words);
  }

  /** Like {@link #command}, for the words after a program's name, of which there may be none. */
  public Optional<List<String>> arguments(String key) {
    Optional<List<String>> words =
        value(key) instanceof String line ? Optional.of(split(key, line)) : strings(key);
    words.ifPresent(all -> all.forEach(word -> refuseEscapes(key, word, "\0\b\f")));
    return words;
  }

  /** Returns a path resolved against the file's folder. Either slash separates its names. */
  @Override
  public Optional<Path> path(String key) {
    return string(key).map(text -> resolve(key, text));
  }

  @Override
  public TomlSection section(String key) {
    String title = "[" + key + "]";
    TomlTable inner =
        typed(key, TomlTable.class, "one section, headed " + title).orElseGet(() -> Toml.parse(""));
    return new TomlSection(file, inner, title, position(key));
  }

  /** Returns the tables headed {@code [[key]]}. */
  public List<TomlSection> sections(String key) {
    String title = "[[" + key + "]]";
    if (value(key) instanceof TomlTable) {
      throw problem(key, "write " + title + ", with double brackets, above each entry");
    }
    String wanted = "sections, each headed " + title;
    List<TomlSection> sections = new ArrayList<>();
    typed(key, TomlArray.class, wanted)
        .ifPresent(
            array -> {
              for (TomlTable inner : items(key, array, TomlTable.class, wanted)) {
                TomlPosition at = array.inputPositionOf(sections.size());
                sections.add(new TomlSection(file, inner, title, at));
              }
            });
    return List.copyOf(sections);
  }

  @Override
  public String name(String key) {
    return key;
  }

  @Override
  public String nameWithValue(String key, Object value) {
    return key + " = " + describe(value);
  }

  /** Places a problem on the key's line, or on the section's if the key is absent. */
  @Override
  public BadInputException problem(String key, String message) {
    return at(position(key), message);
  }

  /** Places a problem on the section's heading; the top level has only the file's name. */
  @Override
  public BadInputException problem(String message) {
    return at(start, message);
  }

  private BadInputException at(@Nullable TomlPosition position, String message) {
    return position == null
        ? new BadInputException(file + ": " + message)
        : BadInputException.at(file, position.line(), message);
  }

  private @Nullable TomlPosition position(String key) {
    return has(key) ? table.inputPositionOf(List.of(key)) : start;
  }

  private @Nullable Object value(String key) {
    return table.get(List.of(key));
  }

  private <T> Optional<T> typed(String key, Class<T> type, String wanted) {
    Object value = value(key);
    if (value != null && !type.isInstance(value)) {
      throw wrong(key, wanted, value);
    }
    return Optional.ofNullable(type.cast(value));
  }

  private <T> List<T> items(String key, TomlArray array, Class<T> type, String wanted) {
    for (Object item : array.toList()) {
      if (!type.isInstance(item)) {
        throw problem(key, key + " must be " + wanted + ", but it holds " + describe(item));
      }
    }
    return array.toList().stream().map(type::cast).toList();
  }

  private List<String> split(String key, String line) {
    try {
      return ShellWords.split(line);
    } catch (BadInputException e) {
      throw problem(key, String.valueOf(e.getMessage()));
    }
  }

  private Path resolve(String key, String text) {
    if (text.isBlank()) {
      throw problem(key, key + " is empty: give a path, or remove the line");
    }
    refuseEscapes(key, text, "\0\b\f\t\n\r");
    try {
      return file.resolveSibling(text.replace('\\', '/'));
    } catch (InvalidPathException e) {
      throw problem(key, key + " is not a path on this system: " + e.getReason());
    }
  }

  /** Catches a Windows path such as "bots\new", which is valid TOML with a line feed in it. */
  private void refuseEscapes(String key, String text, String controls) {
    if (text.chars().anyMatch(c -> controls.indexOf(c) >= 0)) {
      throw problem(
          key,
          key
              + " holds a control character, as a backslash between double quotes starts an"
              + " escape. Write a path with forward slashes");
    }
  }

  private BadInputException wrong(String key, String wanted, Object found) {
    return problem(key, key + " must be " + wanted + ", not " + describe(found));
  }

  private static String describe(Object value) {
    if (value instanceof String text) {
      return '"' + Printable.excerpt(text, 60) + '"';
    }
    if (value instanceof TomlArray) {
      return "a list";
    }
    return value instanceof TomlTable ? "a section" : value.toString();
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  private String suggest(String key, List<String> known) {
    if (known.isEmpty()) {
      return "No key belongs here";
    }
    String lower = key.toLowerCase(Locale.ROOT);
    if (known.contains(lower)) {
      return "Keys are in lower case: write \"" + lower + "\"";
    }
    LevenshteinDistance distance = LevenshteinDistance.getDefaultInstance();
    String nearest =
        known.stream().min(Comparator.comparing(k -> distance.apply(lower, k))).orElseThrow();
    if (distance.apply(lower, nearest) <= Math.max(lower.length(), nearest.length()) / 2) {
      return "Did you mean \"" + nearest + "\"?";
    }
    return "The nearest is \"%s\"; the keys here are %s%s"
        .formatted(
            nearest,
            String.join(", ", known),
            heading.isEmpty() ? "" : ". A key for the whole file goes above the first [section]");
  }
}
