package kingmaker.arena.util.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Splits and quotes command lines as a POSIX shell does. Nothing is expanded and no shell runs. */
public final class ShellWords {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{M}\\p{N}_@%+=:,./-]+");
  private static final String OPERATORS = "|&;<>";

  private ShellWords() {}

  /**
   * Returns the words of a command line. Unlike in a shell, a backslash before a letter, digit or
   * dot stays, so that Windows paths survive.
   *
   * @throws BadInputException if a quote is left open, or the line needs a real shell
   */
  public static List<String> split(String line) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean inWord = false;
    char quote = 0;
    for (int i = 0; i < line.length(); i++) {
      char c = line.charAt(i);
      if (quote != '\'' && line.startsWith("\\\n", i)) {
        i++;
      } else if (c == '\\' && i + 1 < line.length() && escapes(line.charAt(i + 1), quote)) {
        word.append(line.charAt(++i));
        inWord = true;
      } else if (quote != 0) {
        if (c == quote) {
          quote = 0;
        } else {
          word.append(c);
        }
      } else if (c == '"' || c == '\'') {
        quote = c;
        inWord = true;
      } else if (OPERATORS.indexOf(c) >= 0) {
        throw new BadInputException(
            "no shell runs the command, so " + c + " has no meaning: quote it, or use a script");
      } else if (!Character.isWhitespace(c) && !Character.isSpaceChar(c)) {
        word.append(c);
        inWord = true;
      } else if (inWord) {
        words.add(word.toString());
        word.setLength(0);
        inWord = false;
      }
    }
    if (quote != 0) {
      throw new BadInputException("the command opens a " + quote + " quote and never closes it");
    }
    if (inWord) {
      words.add(word.toString());
    }
    return List.copyOf(words);
  }

  /** Returns a line that a shell would split into these words. */
  public static String join(List<String> words) {
    return words.stream().map(ShellWords::quote).collect(Collectors.joining(" "));
  }

  /** Returns the word as it must be typed. */
  public static String quote(String word) {
    if (PLAIN.matcher(word).matches()) {
      return word;
    }
    // Double quotes are the kind that Windows shells know too.
    boolean safeInDouble =
        word.chars().noneMatch(c -> "\"$`!\n".indexOf(c) >= 0)
            && !word.contains("\\\\")
            && !word.endsWith("\\");
    return safeInDouble ? '"' + word + '"' : "'" + word.replace("'", "'\\''") + "'";
  }

  private static boolean escapes(char next, char quote) {
    return switch (quote) {
      case '\'' -> false;
      case '"' -> "\"\\$`".indexOf(next) >= 0;
      default -> !Character.isLetterOrDigit(next) && next != '.' && next != '_';
    };
  }
}
