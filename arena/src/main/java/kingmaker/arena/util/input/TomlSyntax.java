package kingmaker.arena.util.input;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.util.text.Printable;
import org.tomlj.Toml;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseOptions;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlTable;

/** Parses TOML, and puts the parser's first complaint in words that say what to type instead. */
final class TomlSyntax {
  private static final int MAX_BYTES = 1 << 20;
  private static final int MAX_SECONDS = 10;
  private static final Pattern DUPLICATE =
      Pattern.compile("(.+) previously defined at line (\\d+).*");
  private static final Pattern ASSIGNMENT = Pattern.compile("([\\w.-]+)\\s*=\\s*(.*)");
  private static final Pattern WITH_COLON = Pattern.compile("([\\w.-]+)\\s*:.*");
  private static final Pattern COMMENT = Pattern.compile("(^|\\s)#.*");

  private TomlSyntax() {}

  static TomlTable parse(Path file) {
    String text = TextLines.readAll(file, MAX_BYTES);
    TomlParseResult result = parseInTime(file, text);
    Optional<TomlParseError> first =
        result.errors().stream().min(Comparator.comparingInt(error -> error.position().line()));
    if (first.isEmpty()) {
      return result;
    }
    int number = first.get().position().line();
    String line = text.lines().skip(number - 1L).findFirst().orElse("");
    String complaint = String.valueOf(first.get().getMessage());
    throw BadInputException.at(file, number, explain(complaint, Printable.excerpt(line, 200)));
  }

  /** Some open brackets before many blank lines keep the parser searching for minutes. */
  private static TomlParseResult parseInTime(Path file, String text) {
    CompletableFuture<TomlParseResult> parsing =
        CompletableFuture.supplyAsync(
            () -> Toml.parse(text, TomlParseOptions.sourceless()),
            work -> {
              Thread thread = new Thread(work, "toml");
              thread.setDaemon(true);
              thread.start();
            });
    try {
      return parsing.orTimeout(MAX_SECONDS, TimeUnit.SECONDS).join();
    } catch (CompletionException e) {
      throw new BadInputException(
          file + " is too tangled to read as TOML: look for brackets that are never closed", e);
    }
  }

  private static String explain(String complaint, String wholeLine) {
    String line = wholeLine.strip();
    Matcher duplicate = DUPLICATE.matcher(complaint);
    if (duplicate.matches()) {
      String name = duplicate.group(1);
      return line.startsWith("[")
          ? "%s is already defined on line %s. Merge the two, or for a list head each entry [[%s]]"
              .formatted(name, duplicate.group(2), name)
          : "%s is already set on line %s: remove one of them".formatted(name, duplicate.group(2));
    }
    if (complaint.contains("escape sequence")) {
      return "a backslash between double quotes starts an escape. Write a path with forward"
          + " slashes, as in \"bots/mine\", or in single quotes, as in 'bots\\mine'";
    }
    if (line.chars().anyMatch(c -> "“”„‘’".indexOf(c) >= 0)) {
      return "curly quotes, as word processors write them, do not work here: use straight ones"
          + " (\")";
    }
    if (line.chars().anyMatch(c -> c != ' ' && Character.isSpaceChar(c))) {
      return "the line has a special space, such as a no-break space: type its spaces again";
    }
    if (line.startsWith("//") || line.startsWith(";")) {
      return "a comment begins with #";
    }
    if (complaint.contains("end of line, expected \"")
        || complaint.contains("end of line, expected '")) {
      return "the text has no closing quote";
    }
    Matcher colon = WITH_COLON.matcher(line);
    if (colon.matches()) {
      return "write " + colon.group(1) + " = ..., with an equals sign in place of the colon";
    }
    Matcher assignment = ASSIGNMENT.matcher(line);
    Optional<String> advice =
        assignment.matches()
            ? adviseOnValue(
                assignment.group(1), COMMENT.matcher(assignment.group(2)).replaceFirst("").strip())
            : Optional.empty();
    return advice.orElse(
        "this is not valid TOML (%s). Each line is a key = value, a [section] or a # comment"
            .formatted(Printable.excerpt(complaint, 200)));
  }

  private static Optional<String> adviseOnValue(String key, String value) {
    String lower = value.toLowerCase(Locale.ROOT);
    if (value.isEmpty()) {
      return Optional.of(key + " has no value: give it one, or remove the line");
    }
    if (lower.matches("true|false|yes|no|on|off")) {
      return Optional.of(
          "write %s = %s, in lower case".formatted(key, lower.matches("true|yes|on")));
    }
    if (value.matches("[+-]?[1-9]\\d{18,}")) {
      return Optional.of(key + " is too large a number");
    }
    if (value.matches("[+-]?[\\d.][\\d.,' ]*(\\p{L}{1,7}|%)?")) {
      return Optional.of(
          "write %s as a plain number like 1000 or 0.5, with no unit, comma or leading zero (or in"
                  .formatted(key)
              + " quotes, if it is text)");
    }
    if (value.startsWith("[") && value.endsWith("]")) {
      return Optional.of(
          "in a list, text needs quotes and items need commas, as in %s = [\"one\", \"two\"]"
              .formatted(key));
    }
    if (value.chars().noneMatch(c -> "\"'[{".indexOf(c) >= 0)) {
      return Optional.of(
          "text needs quotes: write %s = \"%s\"".formatted(key, value.replace('\\', '/')));
    }
    return Optional.empty();
  }
}
