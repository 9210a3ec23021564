package kingmaker.arena.bot.submission;

/** What was handed in cannot be entered. The message is for its author: why, and what to fix. */
public final class SubmissionRefusedException extends Exception {
  SubmissionRefusedException(String message) {
    super(message);
  }

  SubmissionRefusedException(String message, Throwable cause) {
    super(message, cause);
  }
}
