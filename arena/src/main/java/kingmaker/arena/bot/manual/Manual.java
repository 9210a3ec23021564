package kingmaker.arena.bot.manual;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the pages of {@code docs}, which are packaged in the jar. */
public final class Manual {
  private static final Pattern PAGE = Pattern.compile("([a-z]+/)?[\\w-]+(\\.md|\\.schema\\.json)");

  private Manual() {}

  /** Returns a page's source by its path, such as {@code authors/protocol.md}. */
  public static Optional<String> page(String path) {
    if (!PAGE.matcher(path).matches()) {
      return Optional.empty();
    }
    try (InputStream in = Manual.class.getResourceAsStream("/manual/" + path)) {
      return in == null ? Optional.empty() : Optional.of(new String(in.readAllBytes(), UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
