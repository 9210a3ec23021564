package kingmaker.arena.util.input;

import java.nio.file.Path;

/** A mistake in what the user gave. The message names the cause, the place and the remedy. */
public final class BadInputException extends RuntimeException {
  private final String withoutLine;

  public BadInputException(String message) {
    this(message, message);
  }

  private BadInputException(String message, String withoutLine) {
    super(message);
    this.withoutLine = withoutLine;
  }

  public BadInputException(String message, Throwable cause) {
    super(message, cause);
    withoutLine = message;
  }

  public static BadInputException at(Path file, long line, String problem) {
    return new BadInputException(file + ", line " + line + ": " + problem, file + ": " + problem);
  }

  /** Returns the message without its line number, for a file that the user never saw. */
  public String messageWithoutLine() {
    return withoutLine;
  }
}
