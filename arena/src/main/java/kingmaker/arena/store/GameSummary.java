package kingmaker.arena.store;

import java.util.List;
import kingmaker.arena.match.records.Player;

/**
 * A line in a list of games. The lists are by seat.
 *
 * @param versions the number of each team's version, or 0 for a staff bot
 * @param forfeited the seats that forfeited
 * @param superseded whether the game is kept but no longer counts
 */
public record GameSummary(
    long id,
    int round,
    List<Player> players,
    List<Integer> versions,
    List<Integer> ranks,
    List<Integer> forfeited,
    String reason,
    int plies,
    boolean superseded) {
  public List<String> names() {
    return players.stream().map(Player::name).toList();
  }

  public SeatResult result(int seat) {
    return SeatResult.of(ranks, seat);
  }
}
