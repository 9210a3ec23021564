package kingmaker.arena.store;

import java.time.Instant;
import java.util.Locale;
import kingmaker.arena.match.records.Player;

/**
 * One upload of a team. Only that team and the organiser may see it.
 *
 * @param number counts the team's uploads from 1
 * @param uploader the name of the member who sent it
 * @param late whether the team sent it in the late window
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
    Findings findings,
    boolean late) {

  /** The status of an upload's check. */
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
   * @param fingerprint the bot's fingerprint, as stored with its games
   * @param summary how it runs, in a line
   * @param verdict the report of the check, or why there could be none
   */
  public record Findings(String fingerprint, String summary, String buildOutput, String verdict) {}

  public boolean active() {
    return team.activeNumber() == number;
  }

  /** Returns this version as a player in game records. It must have passed its check. */
  public Player player() {
    return new Player(team.name(), findings.fingerprint());
  }
}
