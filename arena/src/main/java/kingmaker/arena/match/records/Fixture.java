package kingmaker.arena.match.records;

import java.util.List;

/**
 * A game's place in its tournament. The lists are by seat.
 *
 * @param id the game's number, which is never reused within the tournament
 * @param block the number shared by the games that one group plays from one opening
 */
public record Fixture(
    String tournament, long id, long block, int round, List<Player> players, List<Integer> seeds) {
  public List<String> names() {
    return players.stream().map(Player::name).toList();
  }
}
