package kingmaker.arena.match.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kingmaker.arena.match.analysis.MoveReview.Mark;
import kingmaker.sdk.perfect.Value.Result;

/** Adds up one bot's games in constant memory. Their order does not matter. Thread-safe. */
public final class AccuracyCounter {
  private static final int MAX_EXAMPLES = 5;
  private static final int UNFINISHED = 2;

  private final String name;
  private final WinDepths wins = new WinDepths();
  private final List<Mistake> blunderExamples = new ArrayList<>();
  private final List<Mistake> unfinished = new ArrayList<>();
  private long games;
  private long moves;
  private long best;
  private long critical;
  private long winsToDraws;
  private long winsToLosses;
  private long drawsToLosses;
  private long unfinishedWins;

  public AccuracyCounter(String name) {
    this.name = name;
  }

  /**
   * Adds the bot's moves in a game, unless it is void.
   *
   * @param quotable false for a game that the reader may not see: it counts, but is never shown as
   *     an example
   */
  public synchronized void add(GameReview review, int seat, boolean quotable) {
    if (review.game().isVoid()) {
      return;
    }
    games++;
    for (MoveReview step : review.steps()) {
      if (step.seat() == seat && step.chosen()) {
        count(step);
      }
    }
    if (quotable) {
      review.steps().stream()
          .filter(step -> step.seat() == seat && step.mark() == Mark.BLUNDER)
          .min(Comparator.comparingInt(Mistake::depthOf))
          .filter(step -> mayBeListed(Mistake.depthOf(step)))
          .ifPresent(step -> keep(blunderExamples, Mistake.ofBlunder(review, step), MAX_EXAMPLES));
    }
    if (review.leftUnfinished(seat)) {
      unfinishedWins++;
      if (quotable) {
        keep(unfinished, Mistake.ofUnfinishedWin(review, seat), UNFINISHED);
      }
    }
  }

  /** Returns the sums so far, which later games leave unchanged. */
  public synchronized Accuracy accuracy() {
    return new Accuracy(
        name,
        games,
        moves,
        best,
        critical,
        winsToDraws,
        winsToLosses,
        drawsToLosses,
        wins.copy(),
        unfinishedWins,
        List.copyOf(blunderExamples),
        List.copyOf(unfinished));
  }

  private void count(MoveReview step) {
    moves++;
    best += step.mark() == Mark.BEST ? 1 : 0;
    if (!step.critical()) {
      return;
    }
    critical++;
    boolean won = step.before().result() == Result.WIN;
    boolean blunder = step.mark() == Mark.BLUNDER;
    if (won) {
      wins.add(step.before().plies(), blunder);
    }
    if (blunder && !won) {
      drawsToLosses++;
    } else if (blunder && step.after().result() == Result.DRAW) {
      winsToDraws++;
    } else if (blunder) {
      winsToLosses++;
    }
  }

  /** Avoids searching for the better move of a blunder that is too deep to be listed. */
  private boolean mayBeListed(int depth) {
    return blunderExamples.size() < MAX_EXAMPLES
        || depth <= blunderExamples.get(MAX_EXAMPLES - 1).depth();
  }

  /** A bot repeats its mistakes from game to game, so only one with each text is kept. */
  private static void keep(List<Mistake> kept, Mistake mistake, int most) {
    kept.add(mistake);
    kept.sort(Mistake.EASIEST_FIRST);
    Set<String> texts = new HashSet<>();
    kept.removeIf(each -> !texts.add(each.text()));
    if (kept.size() > most) {
      kept.remove(most);
    }
  }
}
