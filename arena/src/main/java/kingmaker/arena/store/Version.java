package kingmaker.arena.store;

import java.time.Instant;
import java.util.Locale;
import kingmaker.arena.match.records.Player;

/**
 * One upload of a team. It is for that team's eyes and the organiser's.
 *
 * @param number counts the team's uploads from 1
 * @param uploader the name of the member who sent it
 */
public record Version(
    long id,
    Team team,
    int number,
    String uploader,
    String fileName,
    int size,
    Instant received,
    State state,
    Findings findings) {

  /** How far the check of an upload has come. */
  public enum State {
    PENDING,
    PASSED,
    FAILED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * What building and checking found. A text that does not apply is empty.
   *
   * @param fingerprint that of the bot, as games know it
   * @param summary how it runs, in a line
   * @param verdict the report of the check, or why there could be none
   */
  public record Findings(String fingerprint, String summary, String buildOutput, String verdict) {}

  public boolean active() {
    return team.activeNumber() == number;
  }

  /** Returns a version that has passed, as games know it. */
  public Player player() {
    return new Player(team.name(), findings.fingerprint());
  }
}
