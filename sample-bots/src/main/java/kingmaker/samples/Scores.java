package kingmaker.samples;

import kingmaker.sdk.game.Outcome;

/** One scale for the results of finished games and the estimates of an {@link Evaluation}. */
final class Scores {
  /** Sole first place. Sole last place is its negative. */
  static final int WIN = 1_000_000;

  /** A score at least this far from 0 is a proven result, not an estimate. */
  static final int DECIDED = 100_000;

  /** A repetition or the move limit. Below level, so that a bot plays on in an even game. */
  static final int DRAW = -150;

  private Scores() {}

  /**
   * Returns what a result is worth, from 0 to 1: a win 1, a shared first place ½, and a loss little
   * but more for a better rank. Tournament points are not suitable: second place of four earns ⅔ of
   * a point, so the last two seats would both rather lose than play on in a level game.
   */
  static double reward(Outcome outcome, int seat) {
    if (outcome.ranks().get(seat) > 1) {
      return outcome.points(seat) / 10;
    }
    return outcome.winner().isPresent() ? 1 : 0.5;
  }

  /** Scores a result that lies some plies ahead: a win is better soon, and a loss late. */
  static int of(Outcome outcome, int seat, int pliesAhead) {
    return delayed((int) ((2 * reward(outcome, seat) - 1) * WIN), pliesAhead);
  }

  /** Returns a score as seen from some plies earlier, or later if the number is negative. */
  static int delayed(int score, int plies) {
    return isDecided(score) ? score - Integer.signum(score) * plies : score;
  }

  static boolean isDecided(int score) {
    return Math.abs(score) >= DECIDED;
  }
}
