package kingmaker.arena.tournament.format;

import org.jspecify.annotations.Nullable;

/**
 * One match of a knockout. The winners of a stage's matches 2n and 2n + 1, counted from 0, are
 * {@code first} and {@code second} in match n of the next stage.
 *
 * @param stage from 1; the last is the final
 * @param first null while it is not yet known
 * @param second null while it is not yet known, and for a bye
 * @param bye whether {@code first} goes through without playing
 * @param winner null until the match is decided
 * @param note how a tie was broken, or empty
 */
public record BracketMatch(
    int stage,
    @Nullable Side first,
    @Nullable Side second,
    boolean bye,
    @Nullable String winner,
    String note) {

  /**
   * A bot in a match.
   *
   * @param seed from 1
   * @param points what it has scored in this match, tie-break games included
   */
  public record Side(String name, int seed, double points) {}
}
