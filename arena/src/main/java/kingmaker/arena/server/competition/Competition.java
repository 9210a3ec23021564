package kingmaker.arena.server.competition;

import kingmaker.arena.store.CompetitionProgress;
import kingmaker.arena.store.GradeRelease;
import kingmaker.arena.store.Lifecycle;

/**
 * A competition as it was when it was looked up. Methods that take one read it again if they need
 * its current state.
 *
 * @param slug its name in URLs, which never changes
 * @param paused whether the organiser has stopped the ladder, or archived the competition
 */
public record Competition(
    long id,
    String slug,
    CompetitionSettings settings,
    Lifecycle status,
    boolean paused,
    Phase phase,
    CompetitionProgress progress) {
  /** Returns the name of a stored tournament, such as {@code spring-cup/ladder}. */
  public String tournament(Stage stage) {
    return stage.tournament(slug);
  }

  public boolean isActive() {
    return status == Lifecycle.ACTIVE;
  }

  /** Returns whether teams see their marks and grading games. */
  public boolean gradesReleased() {
    return progress.gradeRelease() == GradeRelease.RELEASED
        || (progress.gradeRelease() == GradeRelease.WITH_FINAL && phase.finalHasBegun());
  }

  public String title() {
    return settings.title();
  }
}
