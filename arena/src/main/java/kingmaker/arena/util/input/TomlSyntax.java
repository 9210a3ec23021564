package kingmaker.arena.util.input;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import kingmaker.arena.util.text.Printable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** Parses TOML with tomlj, which itself refuses more than 128 levels of nesting. */
final class TomlSyntax {
  private static final int MAX_BYTES = 1 << 20;

  /** tomlj needs seconds for this many blank or comment lines in a row, and minutes for more. */
  private static final int MAX_BLANK_LINES = 1000;

  private TomlSyntax() {}

  static TomlTable parse(Path file) {
    String text = TextLines.readAll(file, MAX_BYTES);
    limitBlankLines(file, text);
    TomlParseResult result = Toml.parse(text, TomlParseOptions.sourceless());
    Optional<TomlParseError> first =
        result.errors().stream().min(Comparator.comparingInt(error -> error.position().line()));
    if (first.isEmpty()) {
      return result;
    }
    TomlPosition position = first.get().position();
    String message = Printable.excerpt(String.valueOf(first.get().getMessage()), 200);
    throw BadInputException.at(
        file,
        position.line(),
        "this is not valid TOML at column %s: %s. Lines look like dir = \"bots/mine\", fast = true, move_ms = 100, [section] or # comment"
            .formatted(position.column(), message));
  }

  private static void limitBlankLines(Path file, String text) {
    int number = 0;
    int blank = 0;
    for (String line : text.lines().map(String::strip).toList()) {
      number++;
      blank = line.isEmpty() || line.startsWith("#") ? blank + 1 : 0;
      if (blank > MAX_BLANK_LINES) {
        throw BadInputException.at(
            file,
            number - MAX_BLANK_LINES,
            "over " + MAX_BLANK_LINES + " blank or comment lines in a row start here: remove some");
      }
    }
  }
}
