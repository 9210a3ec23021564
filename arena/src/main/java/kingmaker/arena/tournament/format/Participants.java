package kingmaker.arena.tournament.format;

import java.util.List;

/**
 * The bots that a format must pair. Elsewhere in this package, a bot is identified by its index in
 * {@code names}.
 *
 * @param seats the number of seats in a game
 * @param seed the tournament's seed
 */
public record Participants(List<String> names, int seats, long seed) {
  public int size() {
    return names.size();
  }
}
