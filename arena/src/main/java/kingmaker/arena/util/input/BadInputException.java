package kingmaker.arena.util.input;

import java.nio.file.Path;

/** A mistake in what the user gave. The message names the cause, the place and the remedy. */
public final class BadInputException extends RuntimeException {
  public BadInputException(String message) {
    super(message);
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
  }

  public static BadInputException at(Path file, long line, String problem) {
    return new BadInputException(file + ", line " + line + ": " + problem);
  }
}
