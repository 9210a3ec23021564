package kingmaker.arena.match.analysis;

import java.util.Comparator;
import kingmaker.sdk.perfect.Value.Result;

/**
 * A move that a bot's author should look at.
 *
 * @param number the move as replays show it, from 1
 * @param text what happened there, in a sentence that names no bot
 * @param depth how many plies a search had to see to do better
 */
public record Mistake(String tournament, long game, int number, String text, int depth) {
  /** The easiest to understand come first. */
  static final Comparator<Mistake> EASIEST_FIRST =
      Comparator.comparingInt(Mistake::depth)
          .thenComparing(Mistake::tournament)
          .thenComparingLong(Mistake::game);

  static Mistake ofBlunder(GameReview review, MoveReview step) {
    return at(review, step.number(), AnalysisSentences.blunder(review, step), depthOf(step));
  }

  static Mistake ofUnfinishedWin(GameReview review, int seat) {
    int end = review.steps().size();
    return at(
        review, end, AnalysisSentences.unfinished(review, seat), review.value(end, seat).plies());
  }

  /**
   * Returns how deep a search must go to see the win that a blunder gave up, or the loss that it
   * allowed.
   */
  static int depthOf(MoveReview blunder) {
    int win =
        blunder.before().result() == Result.WIN ? blunder.before().plies() : Integer.MAX_VALUE;
    return blunder.after().result() == Result.LOSS ? Math.min(win, blunder.after().plies()) : win;
  }

  private static Mistake at(GameReview review, int number, String text, int depth) {
    var fixture = review.game().fixture();
    return new Mistake(fixture.tournament(), fixture.id(), number, text, depth);
  }
}
