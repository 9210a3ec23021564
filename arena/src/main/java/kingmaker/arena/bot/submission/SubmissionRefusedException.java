package kingmaker.arena.bot.submission;

import java.io.IOException;
import kingmaker.arena.util.input.IoProblems;

/** What was handed in cannot be entered. The message is for its author: why, and what to fix. */
public final class SubmissionRefusedException extends Exception {
  private boolean machineFault;

  SubmissionRefusedException(String message) {
    super(message);
  }

  SubmissionRefusedException(String message, Throwable cause) {
    super(message, cause);
  }

  static SubmissionRefusedException unreadable(IOException cause) {
    SubmissionRefusedException problem =
        new SubmissionRefusedException(
            "this machine cannot read it: " + IoProblems.describe(cause), cause);
    problem.machineFault = true;
    return problem;
  }

  /** Returns whether this machine could not read the files. What was handed in may be fine. */
  public boolean isMachineFault() {
    return machineFault;
  }
}
