package kingmaker.arena.bot.build;

import kingmaker.arena.util.input.FailedException;

/** A bot cannot be built or launched. The message says why, and what to install or fix. */
public final class NotRunnableException extends Exception {
  private boolean machineFault;
  private boolean lack;

  NotRunnableException(String message) {
    super(message);
  }

  NotRunnableException(String message, Throwable cause) {
    super(message, cause);
  }

  static NotRunnableException ofMachine(String message, Exception cause) {
    NotRunnableException problem = new NotRunnableException(message, cause);
    problem.machineFault = true;
    return problem;
  }

  static NotRunnableException lacking(String message) {
    NotRunnableException problem = new NotRunnableException(message);
    problem.lack = true;
    return problem;
  }

  /**
   * Returns the reason for which the bot forfeits.
   *
   * @throws FailedException if the fault is the machine's, for which no bot may lose
   */
  public String forfeitReason(String bot) {
    if (machineFault) {
      throw new FailedException(bot + " cannot be run now: " + getMessage(), this);
    }
    return String.valueOf(getMessage());
  }

  /** Returns whether this machine lacks something, such as a compiler, that another may have. */
  public boolean isMissingTool() {
    return lack || machineFault;
  }

  /**
   * Returns whether the arena could not use its own files, as on a full disk. The bot may be fine.
   */
  public boolean isMachineFault() {
    return machineFault;
  }
}
