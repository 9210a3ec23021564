package kingmaker.arena.util.input;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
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

  /** Inside brackets, tomlj needs seconds for 1,000 blank lines in a row, and minutes for more. */
  private static final int MAX_BLANK_LINES = 200;

  /** One of the four kinds of string, a comment, or any other character but a space or a tab. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?sd)\"{3}(?:[^\"\\\\]|\\\\.|\"(?!\"\"))*+\"{0,5}|'{3}(?:[^']|'(?!''))*+'{0,5}"
              + "|\"(?:[^\"\\\\\n]|\\\\[^\n])*+\"?|'[^'\n]*+'?|#[^\n]*+|[^ \t]");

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
    int depth = 0;
    int lineEnds = 0;
    for (Matcher token = TOKEN.matcher(text); token.find(); ) {
      char first = text.charAt(token.start());
      depth =
          Math.max(
              0,
              depth + (first == '[' || first == '{' ? 1 : first == ']' || first == '}' ? -1 : 0));
      lineEnds = first == '\n' ? lineEnds + 1 : first == '#' ? lineEnds : 0;
      if (depth > 0 && lineEnds > MAX_BLANK_LINES + 1) {
        throw BadInputException.at(
            file,
            text.substring(0, token.end()).lines().count() - MAX_BLANK_LINES,
            "over %s blank or comment lines in a row start here, inside brackets: close the brackets, or remove some lines"
                .formatted(MAX_BLANK_LINES));
      }
    }
  }
}
