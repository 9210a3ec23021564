package kingmaker.arena.rating;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import kingmaker.sdk.game.Rules;

/** How a game's ranks count in ratings, points and grades. */
public enum RateBy {
  /** Each seat beats every seat with a worse rank. */
  RANKS,
  /**
   * The winner beats every other seat, and the others are level. Without a winner all are level. A
   * seat that forfeits is below the rest.
   */
  WINS;

  /** Returns the method for a new tournament under these rules. */
  public static RateBy usualFor(Rules rules) {
    return rules.game().ratedByWins(rules) ? WINS : RANKS;
  }

  /** Returns the method with this name, in any letter case. */
  public static Optional<RateBy> named(String name) {
    return Arrays.stream(values())
        .filter(method -> method.name().equalsIgnoreCase(name.strip()))
        .findAny();
  }

  /**
   * Returns numbers that put the seats in the order that counts, lowest first.
   *
   * @param forfeitedSeatsMask bit {@code s} is set if seat {@code s} forfeited
   */
  public int[] order(int[] ranks, int forfeitedSeatsMask) {
    if (this == RANKS) {
      return ranks;
    }
    int best = Arrays.stream(ranks).min().orElseThrow();
    boolean hasWinner = Arrays.stream(ranks).filter(rank -> rank == best).count() == 1;
    int[] order = new int[ranks.length];
    for (int seat = 0; seat < ranks.length; seat++) {
      boolean forfeited = (forfeitedSeatsMask >>> seat & 1) != 0;
      order[seat] = forfeited ? 3 : hasWinner && ranks[seat] == best ? 1 : 2;
    }
    return order;
  }

  /** Returns the name in files and flags. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
