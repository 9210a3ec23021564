package kingmaker.sdk.game;

import java.util.List;

/** Draws the move of a position whose seat is {@link State#CHANCE}. */
public final class Chance {
  private Chance() {}

  /**
   * Returns the legal move that a random number selects, in proportion to {@link
   * State#chanceWeights}.
   *
   * @param uniform from 0 up to, but not including, 1
   * @throws GameFailedException unless there is one positive, finite weight for each legal move
   */
  public static String draw(State state, double uniform) {
    List<String> moves = state.legalMoves();
    List<Double> weights = state.chanceWeights();
    double total = 0;
    boolean valid = !moves.isEmpty() && weights.size() == moves.size();
    for (double weight : weights) {
      valid &= weight > 0;
      total += weight;
    }
    if (!valid || !Double.isFinite(total)) {
      throw new GameFailedException(
          "in position \"%s\", the chance moves %s need one positive weight each, but have %s"
              .formatted(state.position(), moves, weights));
    }
    double rest = uniform * total;
    int index = 0;
    while (index < moves.size() - 1 && rest >= weights.get(index)) {
      rest -= weights.get(index++);
    }
    return moves.get(index);
  }
}
