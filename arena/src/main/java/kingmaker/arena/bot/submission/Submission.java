package kingmaker.arena.bot.submission;

import java.util.Optional;

/**
 * What one student or group handed in last.
 *
 * @param upload its name in the download
 * @param snapshot empty if it cannot be entered
 * @param problem why not; otherwise empty
 */
public record Submission(
    String name,
    String upload,
    Optional<Snapshot> snapshot,
    String problem,
    Provenance provenance) {
  /** Returns a copy that is not entered, with the reason. */
  public Submission refused(String reason) {
    return new Submission(name, upload, Optional.empty(), reason, provenance);
  }

  /** Like {@link #refused}, for a reason that is not the student's fault and earns no zero. */
  public Submission unsure(String reason) {
    return new Submission(name, upload, Optional.empty(), reason, provenance.doubted(reason));
  }
}
