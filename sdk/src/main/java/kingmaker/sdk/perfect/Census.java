package kingmaker.sdk.perfect;

/**
 * The totals of a table's results, for the seat to move.
 *
 * @param wins how many positions are won
 * @param losses how many are lost
 * @param draws how many are drawn
 * @param longestWin the plies of the longest forced win
 */
public record Census(long wins, long losses, long draws, int longestWin) {
  /** Returns the number of positions. */
  public long positions() {
    return wins + losses + draws;
  }
}
