package kingmaker.arena.util.input;

/** The input was valid, but a check failed or the work could not be finished. */
public class FailedException extends RuntimeException {
  public FailedException(String message) {
    super(message);
  }

  public FailedException(String message, Throwable cause) {
    super(message, cause);
  }
}
