package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.IoProblems;

/** Reads source code in order to search it for a declaration. It does not validate the code. */
public final class SourceText {
  private static final int MAX_BYTES = 1 << 20;
  private static final Pattern COMMENT = Pattern.compile("//[^\\n\\r]*|(?s:/\\*.*?(\\*/|\\z))");

  private static final Pattern COMBINING_ACCENT_RUN = Pattern.compile("(\\p{Mn}{8})\\p{Mn}++");

  private SourceText() {}

  /**
   * Returns the start of a source file without long runs of combining accents, on which Java's \b
   * takes hours.
   */
  public static String searchable(byte[] bytes) {
    String text = new String(bytes, 0, Math.min(bytes.length, MAX_BYTES), UTF_8);
    return COMBINING_ACCENT_RUN.matcher(text).replaceAll("$1");
  }

  static String withoutComments(Path file) throws NotRunnableException {
    try (InputStream in = Files.newInputStream(file)) {
      return COMMENT.matcher(searchable(in.readNBytes(MAX_BYTES))).replaceAll(" ");
    } catch (IOException e) {
      throw new NotRunnableException("cannot read " + file + ": " + IoProblems.describe(e), e);
    }
  }
}
