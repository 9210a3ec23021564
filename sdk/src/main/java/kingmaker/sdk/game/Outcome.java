package kingmaker.sdk.game;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/**
 * How a game ended.
 *
 * @param ranks by seat: 1 plus the number of seats that did better, as in 1, 2, 2, 4
 * @param reason the ending's name: one of the constants here, or one of the game's own
 * @param scores by seat, or empty. {@link History} takes them from {@link State#seatScores}
 */
public record Outcome(List<Integer> ranks, String reason, List<Double> scores) {
  /** The last move was a resignation. */
  public static final String RESIGN = "resign";

  /** The last move was a resignation that the referee made for a seat that broke a rule. */
  public static final String FORFEIT = "forfeit";

  /** A position came up a third time. */
  public static final String REPETITION = "repetition";

  /** The most plies allowed were played. */
  public static final String MOVE_LIMIT = "move-limit";

  /** The game could not be played, and is not rated. */
  public static final String VOID = "void";

  /** Copies the lists. */
  public Outcome {
    ranks = List.copyOf(ranks);
    // Adding zero turns -0.0 into 0.0, which would otherwise not equal it.
    scores = scores.isEmpty() ? List.of() : scores.stream().map(score -> score + 0.0).toList();
  }

  /** Creates an outcome without scores. */
  public Outcome(List<Integer> ranks, String reason) {
    this(ranks, reason, List.of());
  }

  /** Returns the outcome in which a higher score ranks better. */
  public static Outcome byScores(List<Double> scores, String reason) {
    List<Integer> ranks = new ArrayList<>(scores.size());
    for (double own : scores) {
      ranks.add(1 + (int) scores.stream().filter(other -> other > own).count());
    }
    return new Outcome(ranks, reason, scores);
  }

  /** Returns the outcome in which one seat wins and all others share second place. */
  public static Outcome win(int winner, int players, String reason) {
    List<Integer> ranks = new ArrayList<>();
    for (int seat = 0; seat < players; seat++) {
      ranks.add(seat == winner ? 1 : 2);
    }
    return new Outcome(ranks, reason);
  }

  /** Returns ranks by seat for any numbers that put the seats in order, lowest first. */
  public static List<Integer> ranksOf(int... order) {
    List<Integer> ranks = new ArrayList<>(order.length);
    for (int own : order) {
      int rank = 1;
      for (int other : order) {
        rank += other < own ? 1 : 0;
      }
      ranks.add(rank);
    }
    return ranks;
  }

  /** Returns the seat that is first alone, if there is one. */
  public OptionalInt winner() {
    int first = ranks.indexOf(1);
    return first >= 0 && first == ranks.lastIndexOf(1)
        ? OptionalInt.of(first)
        : OptionalInt.empty();
  }

  /** Returns a seat's mean score against the others: 1 for a better rank, ½ for the same. */
  public double points(int seat) {
    int own = ranks.get(seat);
    double sum = 0;
    for (int other = 0; other < ranks.size(); other++) {
      if (other != seat) {
        sum += (Integer.signum(ranks.get(other) - own) + 1) / 2.0;
      }
    }
    return sum / (ranks.size() - 1);
  }
}
