package kingmaker.arena.server.client;

import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.TextLines;
import org.jspecify.annotations.Nullable;

/** An API token. No message shows it, even a wrong one. */
public final class ApiToken {
  public static final String VARIABLE = "KINGMAKER_TOKEN";

  private static final int MOST_BYTES = 4096;

  private final String secret;

  private ApiToken(String secret) {
    this.secret = secret;
  }

  /** Reads the file if there is one, and otherwise takes the value of {@link #VARIABLE}. */
  public static ApiToken read(Optional<Path> file, @Nullable String variable) {
    String text = file.map(path -> TextLines.readAll(path, MOST_BYTES)).orElse(variable);
    String source = file.map(Path::toString).orElse(VARIABLE);
    if (text == null || text.isBlank()) {
      throw new BadInputException(
          "%s has no token. Make one on the site's account page, and put it in %s or in a file for --token-file"
              .formatted(source, VARIABLE));
    }
    if (!text.strip().matches("[A-Za-z0-9._~+/=-]+")) {
      throw new BadInputException(
          source + " must hold the token alone, with no quotes or other words");
    }
    return new ApiToken(text.strip());
  }

  String header() {
    return "Bearer " + secret;
  }

  /** Masks the token in a server's response, in case the response repeats it. */
  String hiddenIn(String text) {
    return text.replace(secret, "[token]");
  }
}
