package kingmaker.arena.store;

import java.util.List;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.Player;

/**
 * A tournament as it is stored now. Restarting it makes a new edition.
 *
 * @param fixedSettings the settings that may not change between runs, as JSON that the store does
 *     not parse
 * @param plan the settings that may change, as JSON too
 * @param roster the bots of the latest run, in its order
 */
public record Edition(
    long tournamentId,
    long id,
    String name,
    GameConditions conditions,
    String fixedSettings,
    String plan,
    List<Player> roster,
    Numbering numbering) {

  /**
   * How positions in a schedule map to game and block ids, so that a resumed run numbers its games
   * as an uninterrupted one would have.
   *
   * @param layout identifies the schedule
   */
  public record Numbering(String layout, long gameOffset, long blockOffset) {}

  public List<String> names() {
    return roster.stream().map(Player::name).toList();
  }
}
