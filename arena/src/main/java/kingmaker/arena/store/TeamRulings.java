package kingmaker.arena.store;

import java.math.BigDecimal;

/**
 * What the staff have decided about a team's extension and its mark.
 *
 * @param finalWaits whether the final waits for the team's extension
 * @param earlyNumber the version that is graded before the team's deadline, or 0
 * @param extraRounds grading rounds on top of the competition's
 * @param adjustment points that are added to the mark, or taken off if negative
 */
public record TeamRulings(
    boolean finalWaits,
    int earlyNumber,
    int extraRounds,
    BigDecimal adjustment,
    String adjustmentReason) {}
