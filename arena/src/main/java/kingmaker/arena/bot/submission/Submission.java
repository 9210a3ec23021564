package kingmaker.arena.bot.submission;

import java.util.Optional;

/**
 * What one student handed in last.
 *
 * @param upload its name in the folder of submissions
 * @param snapshot empty if it cannot be entered
 * @param problem why not; otherwise empty
 */
public record Submission(String name, String upload, Optional<Snapshot> snapshot, String problem) {
  /** Returns a copy that is not entered, with the reason. */
  public Submission refused(String reason) {
    return new Submission(name, upload, Optional.empty(), reason);
  }
}
