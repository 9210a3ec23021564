package kingmaker.arena.server.competition;

import java.util.Locale;

/** How far a competition has come. */
public enum Phase {
  /** The deadline has not passed. */
  OPEN,
  /** The deadline has passed, and the final waits for extensions to end and for pending builds. */
  FROZEN,
  /** The finalists are fixed, and the grading games and the final are being played. */
  FINAL,
  FINISHED;

  public boolean finalHasBegun() {
    return this == FINAL || this == FINISHED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
