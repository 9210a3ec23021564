package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The texts of a form's fields, by name. A blank field is the same as a missing one. */
record FormValues(Map<String, String> fields) {
  private static final int MAX_ROWS = 20;

  String text(String field) {
    return fields.getOrDefault(field, "").strip();
  }

  boolean has(String field) {
    return !text(field).isEmpty();
  }

  boolean flag(String field) {
    return switch (text(field).toLowerCase(Locale.ROOT)) {
      case "true", "on", "yes", "1" -> true;
      case "", "false", "off", "no", "0" -> false;
      default -> throw new Refusal.Invalid(field, "This must be true or false.");
    };
  }

  OptionalLong whole(String field, String what, long least, long most) {
    if (!has(field)) {
      return OptionalLong.empty();
    }
    if (text(field).matches("-?\\d{1,18}")) {
      long value = Long.parseLong(text(field));
      if (value >= least && value <= most) {
        return OptionalLong.of(value);
      }
    }
    throw new Refusal.Invalid(
        field, "%s must be a whole number from %s to %s.".formatted(what, least, most));
  }

  BigDecimal decimal(String field, String what, int most) {
    // Three digits after a comma might be thousands.
    if (text(field).matches("\\d{1,9}(\\.\\d{1,6}|,\\d{1,2})?")) {
      BigDecimal value = new BigDecimal(text(field).replace(',', '.'));
      if (value.compareTo(BigDecimal.valueOf(most)) <= 0) {
        return new BigDecimal(value.stripTrailingZeros().toPlainString());
      }
    }
    throw new Refusal.Invalid(field, "%s must be a number from 0 to %s.".formatted(what, most));
  }

  /** Returns prefixes such as {@code staff.0.}, for the rows in which one of these is filled. */
  List<String> rows(String table, String... columns) {
    Pattern cell = Pattern.compile(table + "\\.(\\d{1,6})\\.(" + String.join("|", columns) + ")");
    List<String> rows =
        fields.keySet().stream()
            .filter(this::has)
            .map(cell::matcher)
            .filter(Matcher::matches)
            .map(matched -> matched.group(1))
            .distinct()
            .sorted(Comparator.comparing(Integer::valueOf))
            .map(number -> table + "." + number + ".")
            .toList();
    if (rows.size() > MAX_ROWS) {
      throw new Refusal.Invalid(
          rows.get(MAX_ROWS) + columns[0], "There may be at most " + MAX_ROWS + " rows.");
    }
    return rows;
  }
}
