package kingmaker.arena.server.competition;

import java.util.Locale;

/** How far a competition has come. */
public enum Phase {
  /** The deadline has not passed. */
  OPEN,
  /** The deadline has passed. The final waits for checks, an extension or the organiser. */
  FROZEN,
  /** The finalists are fixed, and the final is being played. */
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
