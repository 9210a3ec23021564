package kingmaker.arena.match.records;

import java.util.Collections;
import java.util.List;
import kingmaker.sdk.game.Outcome;

/** How forfeits change the outcome that the rules give. The referee and the verifier share it. */
public final class ForfeitRules {
  private ForfeitRules() {}

  public static Outcome voided(int players) {
    return new Outcome(Collections.nCopies(players, 1), Outcome.VOID);
  }

  /** Returns the outcome of a game of {@code plies} moves, in which these seats forfeited. */
  public static Outcome withForfeits(Outcome byRules, int plies, List<Forfeit> forfeits) {
    if (forfeits.isEmpty()) {
      return byRules;
    }
    int[] order = byRules.ranks().stream().mapToInt(Integer::intValue).toArray();
    String reason = byRules.reason();
    for (Forfeit forfeit : forfeits) {
      if (forfeit.cause() == Forfeit.Cause.START_FAILED) {
        order[forfeit.seat()] = Integer.MAX_VALUE;
      }
      if (forfeit.ply() == plies - 1) {
        reason = Outcome.FORFEIT;
      }
    }
    return new Outcome(Outcome.ranksOf(order), reason, byRules.scores());
  }
}
