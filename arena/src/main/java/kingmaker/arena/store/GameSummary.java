package kingmaker.arena.store;

import java.util.List;
import kingmaker.arena.match.records.Player;

/**
 * A line in a list of games. The lists are by seat.
 *
 * @param superseded whether the game is kept but no longer counts
 */
public record GameSummary(
    long id,
    int round,
    List<Player> players,
    List<Integer> ranks,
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
