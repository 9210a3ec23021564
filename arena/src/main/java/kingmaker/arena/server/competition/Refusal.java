package kingmaker.arena.server.competition;

import java.time.Duration;
import kingmaker.arena.util.text.Words;

/** Why a request is not carried out. Nothing has changed, and the message is for the user. */
public abstract sealed class Refusal extends RuntimeException {
  private Refusal(String message) {
    super(message);
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }

  /** Nobody is signed in, or the password is wrong. */
  public static final class SignInNeeded extends Refusal {
    public SignInNeeded(String message) {
      super(message);
    }
  }

  /** The thing is not this person's, or it is too late for it. */
  public static final class Forbidden extends Refusal {
    public Forbidden(String message) {
      super(message);
    }
  }

  /** There is no such thing, or this person may not know of it. */
  public static final class NotFound extends Refusal {
    public NotFound(String message) {
      super(message);
    }
  }

  /** A mistake in what was typed or sent. */
  public static final class Invalid extends Refusal {
    private final String field;

    public Invalid(String field, String message) {
      super(message);
      this.field = field;
    }

    /** Returns the name of the form's field that is at fault, or empty. */
    public String field() {
      return field;
    }
  }

  /** A file is over its limit. */
  public static final class TooLarge extends Refusal {
    public TooLarge(String message) {
      super(message);
    }
  }

  /** A quota is used up for now. */
  public static final class TooMany extends Refusal {
    private final Duration retryAfter;

    /** Adds to the message when to try again. */
    public TooMany(String message, Duration retryAfter) {
      super(message + " Try again in " + roughly(retryAfter) + ".");
      this.retryAfter = retryAfter;
    }

    public Duration retryAfter() {
      return retryAfter;
    }

    private static String roughly(Duration wait) {
      long minutes = Math.max(1, (wait.toSeconds() + 59) / 60);
      return minutes <= 120
          ? Words.count(minutes, "minute")
          : Words.count((minutes + 59) / 60, "hour");
    }
  }
}
