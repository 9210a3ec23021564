package kingmaker.arena.util.input;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Objects;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.RulesException;

/** Describes whatever was thrown, for a warning or an error that a user reads. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable problem) {
    if (problem instanceof BadInputException
        || problem instanceof RulesException
        || problem instanceof FailedException
        || problem instanceof GameFailedException) {
      return String.valueOf(problem.getMessage());
    }
    Throwable cause = problem instanceof UncheckedIOException io ? io.getCause() : problem;
    if (cause instanceof IOException io) {
      String reason = IoProblems.describe(io);
      String detail = Objects.requireNonNullElse(io.getMessage(), reason);
      return detail.contains(reason) ? detail : detail + ": " + reason;
    }
    if (problem instanceof OutOfMemoryError) {
      return "Java ran out of memory. Allow it more, as in KINGMAKER_JAVA_OPTS=-Xmx4g";
    }
    return "a fault in Kingmaker: " + problem + " (--verbose shows where)";
  }
}
