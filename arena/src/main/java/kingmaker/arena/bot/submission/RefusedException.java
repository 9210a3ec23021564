package kingmaker.arena.bot.submission;

/** What was handed in cannot be entered. The message is for its author: why, and what to fix. */
public final class RefusedException extends Exception {
  RefusedException(String message) {
    super(message);
  }

  RefusedException(String message, Throwable cause) {
    super(message, cause);
  }
}
