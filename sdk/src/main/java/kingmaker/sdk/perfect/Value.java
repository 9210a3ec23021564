package kingmaker.sdk.perfect;

import java.util.Locale;

/**
 * What perfect play by both sides gives one seat, with no repetition rule and no move limit. Of two
 * values the greater is better for that seat: the faster win, or the longer loss.
 *
 * @param result how the game ends for the seat
 * @param plies how long the game then lasts: 0 if it is over, and 0 for a draw
 */
public record Value(Result result, int plies) implements Comparable<Value> {
  /** Neither side can force a win. */
  public static final Value DRAW = new Value(Result.DRAW, 0);

  /** The ends of a game, from the worst to the best. */
  public enum Result {
    LOSS,
    DRAW,
    WIN;

    /** Returns {@code loss}, {@code draw} or {@code win}. */
    public String word() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** Refuses a negative distance, and a draw with a distance. */
  public Value {
    if (plies < 0 || (result == Result.DRAW && plies != 0)) {
      throw new IllegalArgumentException("no %s takes %s plies".formatted(result.word(), plies));
    }
  }

  /** Returns a win in so many plies. */
  public static Value win(int plies) {
    return new Value(Result.WIN, plies);
  }

  /** Returns a loss in so many plies. */
  public static Value loss(int plies) {
    return new Value(Result.LOSS, plies);
  }

  /** Returns this value as the other seat sees it. */
  public Value opposite() {
    return switch (result) {
      case WIN -> loss(plies);
      case LOSS -> win(plies);
      case DRAW -> DRAW;
    };
  }

  /** Returns this value as the same seat saw it one ply earlier. */
  public Value earlier() {
    return result == Result.DRAW ? DRAW : new Value(result, plies + 1);
  }

  @Override
  public int compareTo(Value other) {
    if (result != other.result) {
      return result.compareTo(other.result);
    }
    int longer = Integer.compare(plies, other.plies);
    return result == Result.WIN ? -longer : longer;
  }

  /** Returns {@code draw}, or words such as {@code win in 9 plies}. */
  @Override
  public String toString() {
    return result == Result.DRAW
        ? result.word()
        : result.word() + " in " + plies + (plies == 1 ? " ply" : " plies");
  }
}
