package kingmaker.arena.match.analysis;

import java.util.Comparator;
import kingmaker.sdk.perfect.Value.Result;

/**
 * A place that a bot's author should look at.
 *
 * @param number the move as replays show it, from 1
 * @param text what happened there, in a sentence that names no bot
 * @param depth how many plies a search had to see to do better
 */
public record Lapse(String tournament, long game, int number, String text, int depth) {
  /** The easiest to understand come first. */
  static final Comparator<Lapse> MOST_TELLING =
      Comparator.comparingInt(Lapse::depth)
          .thenComparing(Lapse::tournament)
          .thenComparingLong(Lapse::game);

  static Lapse ofBlunder(Review review, Step step) {
    return at(review, step.number(), Remarks.blunder(review, step), depthOf(step));
  }

  static Lapse ofUnfinishedWin(Review review, int seat) {
    int end = review.steps().size();
    return at(review, end, Remarks.unfinished(review, seat), review.value(end, seat).plies());
  }

  /** A blunder shows to a search that reaches the win it gave up, or the loss it let in. */
  static int depthOf(Step blunder) {
    int win =
        blunder.before().result() == Result.WIN ? blunder.before().plies() : Integer.MAX_VALUE;
    return blunder.after().result() == Result.LOSS ? Math.min(win, blunder.after().plies()) : win;
  }

  private static Lapse at(Review review, int number, String text, int depth) {
    var fixture = review.game().fixture();
    return new Lapse(fixture.tournament(), fixture.id(), number, text, depth);
  }
}
