package kingmaker.arena.bot.submission;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import kingmaker.arena.util.input.BadInputException;

/** Reads the student and the attempt from the name that a course system gave an upload. */
public final class UploadPattern {
  /** Takes the whole file name, without its extension, as the student's name. */
  public static final UploadPattern NONE = new UploadPattern(Optional.empty());

  /** Compares the numbers in two attempts from left to right: 10 is after 9, and dates work. */
  static final Comparator<Label> BY_ATTEMPT = (a, b) -> Arrays.compare(a.numbers(), b.numbers());

  private static final Pattern NUMBER = Pattern.compile("[0-9]+");

  private final Optional<Pattern> pattern;

  /**
   * What an upload's name says.
   *
   * @param id tells students of one name apart; may be empty
   * @param attempt empty if it names none, which counts as the first
   * @param file the name that the student gave the file, as far as it is known
   */
  record Label(String student, String id, String attempt, String file) {
    private BigInteger[] numbers() {
      return NUMBER
          .matcher(attempt)
          .results()
          .map(MatchResult::group)
          .map(BigInteger::new)
          .toArray(BigInteger[]::new);
    }
  }

  private UploadPattern(Optional<Pattern> pattern) {
    this.pattern = pattern;
  }

  /**
   * Takes a regular expression for the start of a name, with the group {@code name} and perhaps
   * {@code id}, {@code attempt} and {@code file}.
   */
  public static UploadPattern of(String regex) {
    String java = FileNames.composed(regex).replace("(?P<", "(?<");
    if (!java.contains("(?<name>")) {
      throw new BadInputException(
          "the pattern must say where the student's name is, as in"
              + " '(?<name>[^_]+)_(?<attempt>\\d+)'");
    }
    try {
      return new UploadPattern(Optional.of(Pattern.compile(java, Pattern.UNICODE_CHARACTER_CLASS)));
    } catch (PatternSyntaxException e) {
      throw new BadInputException(
          "the pattern is no regular expression: %s, near character %s"
              .formatted(e.getDescription(), e.getIndex() + 1),
          e);
    }
  }

  /**
   * Returns nothing if the name does not fit. The pattern sees a file's name without its ending.
   */
  Optional<Label> read(String upload, boolean isFolder) {
    String stem = isFolder ? upload : FileNames.stem(upload);
    if (pattern.isEmpty()) {
      return Optional.of(new Label(stem.strip(), "", "", upload)).filter(l -> !stem.isBlank());
    }
    Matcher match = pattern.get().matcher(stem);
    if (!match.lookingAt() || group(match, "name").isEmpty()) {
      return Optional.empty();
    }
    String file = group(match, "file");
    return Optional.of(
        new Label(
            group(match, "name"),
            group(match, "id"),
            group(match, "attempt"),
            file.isEmpty() ? upload : file + upload.substring(stem.length())));
  }

  private static String group(Matcher match, String name) {
    boolean declared = match.pattern().pattern().contains("(?<" + name + ">");
    String text = declared ? match.group(name) : null;
    return text == null ? "" : text.strip();
  }
}
