package kingmaker.samples;

import java.util.Objects;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/**
 * A position in the tree of an {@link MctsSearch}, with what each of its moves has earned the seat
 * to move. Moves are named by their index here, and get a node of their own when first selected.
 *
 * <p>A node is <em>solved</em> once its result is certain: the game has ended there, one move is
 * known to win, or every move is solved.
 */
final class MctsNode {
  private static final int[] NO_MOVES = {};
  private static final float[] NO_GUESSES = {};
  private static final MctsNode[] NO_CHILDREN = {};

  private final State state;
  private int[] moves = NO_MOVES;
  private float[] guesses = NO_GUESSES;
  private @Nullable MctsNode[] children = NO_CHILDREN;
  private double @Nullable [] solution;

  /** How many simulations went on from this node. */
  private int simulations;

  /** How many simulations came to this node, and what they earned the seat that led here. */
  private int visits;

  private double totalReward;

  MctsNode(State state) {
    this.state = state;
  }

  State state() {
    return state;
  }

  boolean isExpanded() {
    return moves.length > 0;
  }

  /** Takes the legal moves' codes, and for each a guess of the reward that it earns. */
  void expand(int[] moves, float[] guesses) {
    this.moves = moves;
    this.guesses = guesses;
    this.children = new MctsNode[moves.length];
  }

  int move(int index) {
    return moves[index];
  }

  MctsNode child(int index) {
    MctsNode child = children[index];
    if (child == null) {
      child = new MctsNode(state.playCode(moves[index]));
      children[index] = child;
    }
    return child;
  }

  /** The UCB1 rule: the move with the best mean, plus a bonus for having been tried little. */
  int select(double exploration) {
    // StrictMath gives the same bits on every machine, and so the same game.
    double bonus = exploration * Math.sqrt(StrictMath.log(simulations + 1.0));
    int best = 0;
    double bestValue = Double.NEGATIVE_INFINITY;
    for (int index = 0; index < moves.length; index++) {
      double value = meanReward(index) + bonus / Math.sqrt(visits(index) + 1.0);
      if (value > bestValue) {
        bestValue = value;
        best = index;
      }
    }
    return best;
  }

  /** Records a simulation that went through a move and ended with these rewards by seat. */
  void backUp(int index, double[] result) {
    MctsNode child = child(index);
    simulations++;
    child.visits++;
    child.totalReward += result[state.seat()];
    if (child.isSolved() && (meanReward(index) == 1 || allMovesAreSolved())) {
      solve(child(bestMove()).solution());
    }
  }

  /** Returns what a move earns the seat to move. Its guess counts as one simulation. */
  double meanReward(int index) {
    MctsNode child = children[index];
    if (child == null) {
      return guesses[index];
    }
    return child.isSolved()
        ? child.solution()[state.seat()]
        : (guesses[index] + child.totalReward) / (child.visits + 1);
  }

  /** Returns the most visited move, unless a solved result shows that another is better. */
  int bestMove() {
    int mostVisited = -1;
    int bestSolved = -1;
    for (int index = 0; index < moves.length; index++) {
      if (isSolved(index)) {
        if (bestSolved < 0 || meanReward(index) > meanReward(bestSolved)) {
          bestSolved = index;
        }
      } else if (mostVisited < 0 || weight(index) > weight(mostVisited)) {
        mostVisited = index;
      }
    }
    boolean certaintyWins =
        mostVisited < 0 || (bestSolved >= 0 && meanReward(bestSolved) >= meanReward(mostVisited));
    return certaintyWins ? bestSolved : mostVisited;
  }

  boolean isSolved() {
    return solution != null;
  }

  void solve(double[] result) {
    solution = result;
  }

  /** Returns the certain rewards by seat of a solved node. */
  double[] solution() {
    return Objects.requireNonNull(solution);
  }

  /** Visits, with the mean (which is below 1) to break ties. */
  private double weight(int index) {
    return visits(index) + meanReward(index);
  }

  private int visits(int index) {
    MctsNode child = children[index];
    return child == null ? 0 : child.visits;
  }

  private boolean isSolved(int index) {
    MctsNode child = children[index];
    return child != null && child.isSolved();
  }

  private boolean allMovesAreSolved() {
    for (int index = 0; index < moves.length; index++) {
      if (!isSolved(index)) {
        return false;
      }
    }
    return true;
  }
}
