package kingmaker.arena.bot.submission;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import kingmaker.arena.util.input.BadInputException;

/** Reads the student and the attempt from the name that a course system gave an upload. */
public final class UploadPattern {
  /** Leaves names to the course system. Any other name, less its extension, is the student's. */
  public static final UploadPattern NONE = new UploadPattern(Optional.empty());

  private final Optional<Pattern> pattern;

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

  public boolean isGiven() {
    return pattern.isPresent();
  }

  boolean fits(String upload, boolean isFolder) {
    return read(upload, isFolder, Optional.empty()).isPresent();
  }

  /**
   * Returns nothing if the name does not fit. The pattern sees a file's name without its ending.
   *
   * @param recognised what the name says in a course system's form. Where the pattern picks the
   *     same student, the system's id and lateness are kept.
   */
  Optional<UploadLabel> read(String upload, boolean isFolder, Optional<UploadLabel> recognised) {
    String stem = isFolder ? upload : FileNames.stem(upload);
    if (pattern.isEmpty()) {
      UploadLabel plain = UploadLabel.plain(stem.strip(), "", AttemptOrder.UNKNOWN, upload);
      return recognised.or(() -> Optional.of(plain).filter(label -> !stem.isBlank()));
    }
    Matcher match = pattern.get().matcher(stem);
    if (!match.lookingAt() || group(match, "name").isEmpty()) {
      return Optional.empty();
    }
    String name = group(match, "name");
    String id = group(match, "id");
    AttemptOrder attempt = AttemptOrder.of(group(match, "attempt"));
    String given = group(match, "file");
    String file = given.isEmpty() ? upload : given + upload.substring(stem.length());
    return recognised
        .filter(by -> by.id().equals(id) || by.student().contains(name))
        .map(
            by ->
                new UploadLabel(
                    by.system(), name, id, by.authors(), attempt, file, by.late(), by.prefix()))
        .or(() -> Optional.of(UploadLabel.plain(name, id, attempt, file)));
  }

  private static String group(Matcher match, String name) {
    boolean declared = match.pattern().pattern().contains("(?<" + name + ">");
    String text = declared ? match.group(name) : null;
    return text == null ? "" : text.strip();
  }
}
