package kingmaker.arena.server.competition;

import kingmaker.arena.store.CompetitionProgress;

/**
 * A competition as it was when it was looked up. Methods that take one read it again if they need
 * its current state.
 *
 * @param slug its name in URLs, which never changes
 * @param paused whether the organiser has stopped the ladder
 */
public record Competition(
    long id,
    String slug,
    CompetitionSettings settings,
    boolean paused,
    Phase phase,
    CompetitionProgress progress) {
  /** Returns the name of a stored tournament, such as {@code spring-cup/ladder}. */
  public String tournament(Stage stage) {
    return stage.tournament(slug);
  }

  public String title() {
    return settings.title();
  }
}
