package kingmaker.arena.match.records;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The release of Kingmaker that is running. */
public final class Release {
  /** Such as 1.0.0. */
  public static final String NUMBER = read();

  private Release() {}

  private static String read() {
    try (InputStream in = Release.class.getResourceAsStream("/kingmaker/release.txt")) {
      return new String(Objects.requireNonNull(in).readAllBytes(), UTF_8).strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
