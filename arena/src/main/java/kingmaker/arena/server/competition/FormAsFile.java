package kingmaker.arena.server.competition;

import com.google.gson.JsonPrimitive;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TomlSection;

/**
 * Puts a form's fields before the readers of a tournament file, and turns what they object to into
 * a refusal that names the field.
 */
final class FormAsFile {
  private static final Path NAME = Path.of("form");
  private static final Pattern PLACED = Pattern.compile("(?s)form(?:, line (\\d+))?: (.+)");
  private static final long LARGEST = 1_000_000_000_000L;

  private final FormValues form;
  private final List<String> lines = new ArrayList<>();
  private final List<String> fieldByLine = new ArrayList<>();

  FormAsFile(FormValues form) {
    this.form = form;
  }

  FormAsFile texts(String... fields) {
    for (String field : fields) {
      if (form.has(field)) {
        add(field, field, quoted(NameRules.line(field, "The " + field, form.text(field), 100)));
      }
    }
    return this;
  }

  /** {@code section} is empty, or a name and a dot. */
  FormAsFile numbers(String section, String... fields) {
    for (String field : fields) {
      form.whole(field, field, 0, LARGEST)
          .ifPresent(value -> add(field, section + field, Long.toString(value)));
    }
    return this;
  }

  FormAsFile add(String field, String key, String value) {
    lines.add(key + " = " + value);
    fieldByLine.add(field);
    return this;
  }

  <T> T read(Function<TomlSection, T> reader) {
    try {
      return reader.apply(TomlSection.of(NAME, String.join("\n", lines)));
    } catch (BadInputException e) {
      Matcher placed = PLACED.matcher(String.valueOf(e.getMessage()));
      if (!placed.matches()) {
        throw e;
      }
      String line = placed.group(1);
      throw new Refusal.Invalid(
          line == null ? "" : fieldByLine.get(Integer.parseInt(line) - 1), placed.group(2) + ".");
    }
  }

  /** Every escape that Gson writes is one of TOML's too. */
  static String quoted(String text) {
    return new JsonPrimitive(text).toString();
  }
}
