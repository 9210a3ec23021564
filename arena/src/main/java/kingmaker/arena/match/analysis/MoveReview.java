package kingmaker.arena.match.analysis;

import java.util.Locale;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Value;

/**
 * One move compared with perfect play. Both values are the mover's, and count plies from {@code
 * from}.
 *
 * @param ply the move's index in the record, from 0
 * @param before the value with the best move
 * @param after the value with this move
 * @param critical whether the bot chose the move, and some legal move would have made its result
 *     worse
 */
public record MoveReview(
    int ply, State from, String move, Value before, Value after, Mark mark, boolean critical) {

  /** What a move was worth, or why it is not judged. */
  public enum Mark {
    /** The fastest win, the longest defence, or any move that holds a draw. */
    BEST,
    /** It keeps the result, by a slower win or a shorter defence. */
    SOUND,
    /** It changes the result. */
    BLUNDER,
    /** The move is part of the opening, so the bot did not choose it. */
    OPENING,
    /** The referee resigned for the bot. */
    FORFEIT;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public int seat() {
    return from.seat();
  }

  /** Returns the move's number as replays show it, from 1. */
  public int number() {
    return ply + 1;
  }

  public boolean chosen() {
    return mark != Mark.OPENING && mark != Mark.FORFEIT;
  }

  /** Returns whether the bot chose this move when there was a better one. */
  public boolean improvable() {
    return mark == Mark.SOUND || mark == Mark.BLUNDER;
  }
}
