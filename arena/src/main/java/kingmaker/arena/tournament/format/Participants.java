package kingmaker.arena.tournament.format;

import java.util.List;

/**
 * Who a format has to pair. Elsewhere in this package a bot is its place in {@code names}.
 *
 * @param seats the number of seats in a game
 * @param seed the tournament's seed
 */
public record Participants(List<String> names, int seats, long seed) {
  public int size() {
    return names.size();
  }
}
