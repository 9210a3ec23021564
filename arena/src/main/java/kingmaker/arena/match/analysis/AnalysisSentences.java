package kingmaker.arena.match.analysis;

import java.util.Locale;
import java.util.Optional;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.perfect.Value;
import kingmaker.sdk.perfect.Value.Result;

/** The sentences about moves and bots that terminals, pages and feedback share. */
public final class AnalysisSentences {
  /** The definition of accuracy. */
  public static final String ACCURACY =
      "Accuracy is the share of sound moves in critical positions, where a wrong move changes the"
          + " result under perfect play.";

  private static final String NO_DRAWS = "The table knows no repetition rule or move limit";
  private static final String NO_PROGRESS =
      NO_DRAWS + ": a sound move keeps a win, but only a best move is sure to bring it nearer.";

  private AnalysisSentences() {}

  /** Returns a move's mark and what it kept or lost, or nothing for a move that was not chosen. */
  public static String of(GameReview review, MoveReview step) {
    return switch (step.mark()) {
      case OPENING, FORFEIT -> "";
      case BEST -> "best: " + step.after();
      case SOUND ->
          "sound: %s; %s %s %s"
              .formatted(
                  step.after(),
                  review.bestMove(step),
                  step.before().result() == Result.WIN ? "won in" : "lasted",
                  step.before().plies());
      case BLUNDER -> "BLUNDER: " + step.after() + "; " + kept(review, step);
    };
  }

  /** Explains a draw in a position that the table calls won. */
  public static Optional<String> ending(GameReview review) {
    return review.unfinishedWinner().stream()
        .mapToObj(
            seat ->
                "The game was drawn by %s while %s could win in %s. %s"
                    .formatted(
                        cutShortBy(review),
                        review.game().fixture().names().get(seat),
                        plies(review.value(review.steps().size(), seat).plies()),
                        review.leftUnfinished(seat) ? NO_PROGRESS : NO_DRAWS + "."))
        .findFirst();
  }

  /** Returns the counts behind an accuracy, in a sentence about {@code subject}. */
  public static String soundMoves(String subject, Accuracy bot) {
    return bot.critical() == 0
        ? subject + " had no critical position."
        : String.format(
            Locale.ROOT,
            "%s found a sound move in %,d of %s.",
            subject,
            bot.sound(),
            Words.count(bot.critical(), "critical position"));
  }

  /** Returns how a bot's blunders changed results. */
  public static String blunders(Accuracy bot) {
    return bot.blunders() == 0
        ? "It made no blunder."
        : String.format(
            Locale.ROOT,
            "It made %s: %,d from a win to a draw, %,d from a win to a loss, and %,d from a draw to"
                + " a loss.",
            Words.count(bot.blunders(), "blunder"),
            bot.winsToDraws(),
            bot.winsToLosses(),
            bot.drawsToLosses());
  }

  /** Returns how deep the wins were that a bot missed. It must have missed at least one. */
  public static String missedWins(WinDepths wins) {
    return "The shortest win that it missed takes %s, and the median %s."
        .formatted(plies(wins.shortestMissed().orElseThrow()), wins.medianMissed().orElseThrow());
  }

  /** Returns how many of a bot's wins were cut short, and the possible reasons. */
  public static String unfinishedWins(Accuracy bot) {
    return "%s ended in a draw while it held a win. %s"
        .formatted(Words.count(bot.unfinishedWins(), "game"), NO_PROGRESS);
  }

  static String blunder(GameReview review, MoveReview step) {
    Value after = step.after();
    return "%s left a %s; %s.".formatted(step.move(), after, kept(review, step));
  }

  static String unfinished(GameReview review, int seat) {
    return "Drawn by %s, with a %s on the board."
        .formatted(cutShortBy(review), review.value(review.steps().size(), seat));
  }

  private static String kept(GameReview review, MoveReview step) {
    return review.bestMove(step)
        + (step.before().result() == Result.WIN
            ? " won in " + plies(step.before().plies())
            : " held the draw");
  }

  private static String cutShortBy(GameReview review) {
    return review.game().outcome().reason().equals(Outcome.REPETITION)
        ? "repetition"
        : "the move limit";
  }

  private static String plies(int count) {
    return count == 1 ? "1 ply" : count + " plies";
  }
}
