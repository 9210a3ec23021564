package kingmaker.arena.server.competition;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The stored tournaments of a competition. */
public enum Stage {
  LADDER,
  CHALLENGES,
  /** Each team against the staff bots, hidden ones included. */
  GRADING,
  FINAL;

  public static Optional<Stage> named(String label) {
    return Arrays.stream(values()).filter(stage -> stage.toString().equals(label)).findFirst();
  }

  /** Returns whether a game is seen only by the team that played it and by the staff. */
  public boolean isPrivate() {
    return this == CHALLENGES || this == GRADING;
  }

  String tournament(String slug) {
    return slug + "/" + this;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
