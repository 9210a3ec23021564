package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.SettingsSource;
import kingmaker.arena.util.text.Printable;

/**
 * The settings form as a source of values. A blank field is the same as a missing one. A problem is
 * a {@link Refusal.Invalid} that marks the field, and calls it by its label.
 *
 * @param prefix comes before each key in the fields' names, such as {@code staff.0.} in a row
 */
record FormValues(Map<String, String> fields, String prefix) implements SettingsSource {
  private static final int MAX_ROWS = 20;
  private static final int MAX_TEXT = 100;

  FormValues(Map<String, String> fields) {
    this(fields, "");
  }

  /** Returns a field as it was typed, without the spaces around it. */
  String text(String key) {
    return fields.getOrDefault(prefix + key, "").strip();
  }

  /** Returns the rows of a table in which one of these columns is filled. */
  List<FormValues> rows(String table, String... columns) {
    Pattern cell = Pattern.compile(table + "\\.(\\d{1,6})\\.(" + String.join("|", columns) + ")");
    List<FormValues> rows =
        keys().stream()
            .map(cell::matcher)
            .filter(Matcher::matches)
            .map(matched -> matched.group(1))
            .distinct()
            .sorted(Comparator.comparing(Integer::valueOf))
            .map(number -> new FormValues(fields, table + "." + number + "."))
            .toList();
    if (rows.size() > MAX_ROWS) {
      throw rows.get(MAX_ROWS).problem(columns[0], "There may be at most " + MAX_ROWS + " rows");
    }
    return rows;
  }

  @Override
  public List<String> keys() {
    return fields.keySet().stream()
        .filter(field -> field.startsWith(prefix))
        .map(field -> field.substring(prefix.length()))
        .filter(this::has)
        .toList();
  }

  @Override
  public boolean has(String key) {
    return !text(key).isEmpty();
  }

  /** Only a game's options can be unknown here: {@link SettingsForm} drops other unknown fields. */
  @Override
  public void allowOnly(String... known) {
    for (String key : keys()) {
      if (prefix.equals(FormField.OPTION) && !List.of(known).contains(key)) {
        throw problem(key, "The game has no option \"" + Printable.excerpt(key, 60) + "\"");
      }
    }
  }

  @Override
  public Optional<String> string(String key) {
    return has(key)
        ? Optional.of(NameRules.line(prefix + key, name(key), text(key), MAX_TEXT))
        : Optional.empty();
  }

  @Override
  public Optional<List<String>> strings(String key) {
    return string(key).map(List::of);
  }

  @Override
  public Optional<Boolean> bool(String key) {
    return switch (text(key).toLowerCase(Locale.ROOT)) {
      case "" -> Optional.empty();
      case "true", "on", "yes", "1" -> Optional.of(true);
      case "false", "off", "no", "0" -> Optional.of(false);
      default -> throw problem(key, name(key) + " must be true or false");
    };
  }

  @Override
  public OptionalLong integer(String key, long min, long max) {
    if (!has(key)) {
      return OptionalLong.empty();
    }
    if (text(key).matches("-?\\d{1,18}")) {
      long value = Long.parseLong(text(key));
      if (value >= min && value <= max) {
        return OptionalLong.of(value);
      }
    }
    throw problem(key, "%s must be a whole number from %s to %s".formatted(name(key), min, max));
  }

  @Override
  public OptionalDouble number(String key, double min, double max) {
    if (!has(key)) {
      return OptionalDouble.empty();
    }
    // Three digits after a comma might be thousands.
    if (text(key).matches("-?\\d{1,9}(\\.\\d{1,6}|,\\d{1,2})?")) {
      double value = Double.parseDouble(text(key).replace(',', '.'));
      if (value >= min && value <= max) {
        return OptionalDouble.of(value);
      }
    }
    throw problem(
        key, "%s must be a number from %s to %s".formatted(name(key), plain(min), plain(max)));
  }

  @Override
  public Optional<Path> path(String key) {
    return Optional.empty();
  }

  /** A form has no sections: {@code move_ms} under {@code [time]} is the field {@code move_ms}. */
  @Override
  public FormValues section(String key) {
    return key.equals("options") ? new FormValues(fields, FormField.OPTION) : this;
  }

  @Override
  public String name(String key) {
    return '"' + FormField.labelOf(prefix + key) + '"';
  }

  @Override
  public String nameWithValue(String key, Object value) {
    return "\"%s: %s\"".formatted(FormField.labelOf(prefix + key), value);
  }

  @Override
  public Refusal.Invalid problem(String key, String message) {
    return new Refusal.Invalid(prefix + key, message + ".");
  }

  @Override
  public Refusal.Invalid problem(String message) {
    return new Refusal.Invalid("", message + ".");
  }

  private static String plain(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }
}
