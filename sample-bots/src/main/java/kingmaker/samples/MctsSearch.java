package kingmaker.samples;

import java.util.Random;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;

/**
 * Monte Carlo tree search, for one turn.
 *
 * <p>A simulation <em>selects</em> a path down the tree, <em>expands</em> the position at its end,
 * <em>estimates</em> every seat's reward from there, and <em>backs up</em> those rewards along the
 * path. Each seat selects by its own reward, so any number of seats works alike.
 *
 * <p>The estimate is a game of random moves where nothing else is known. Where there is an {@link
 * Evaluation} it is used instead, since random games last hundreds of plies and say little about a
 * position.
 */
final class MctsSearch {
  /** The score at which a seat expects a reward of ¾. */
  private static final double SCORE_SCALE = 200;

  private static final double EXPLORATION_WITH_PLAYOUTS = 0.7;
  private static final double EXPLORATION_WITH_EVALUATION = 0.04;

  /** Bounds the tree to about 25 MB, which also keeps garbage collections short. */
  private static final int MAX_TREE_BYTES = 25_000_000;

  private static final int BYTES_PER_NODE = 250;
  private static final int BYTES_PER_MOVE = 12;

  private final Turn turn;
  private final Evaluation evaluation;
  private final boolean usesPlayouts;
  private final Budget budget;
  private final Random random;
  private final MoveList moves = new MoveList();
  private int treeBytes;
  private int deepest;

  MctsSearch(Turn turn, Evaluation evaluation, Budget budget) {
    this.turn = turn;
    this.evaluation = evaluation;
    this.usesPlayouts = evaluation.equals(Evaluation.NONE);
    this.budget = budget;
    this.random = turn.random();
  }

  /** Runs one simulation from a node that lies some plies ahead. Returns the rewards by seat. */
  double[] simulate(MctsNode node, int ply) {
    deepest = Math.max(deepest, ply);
    boolean isLeaf = !node.isExpanded();
    if (isLeaf) {
      expand(node, ply);
    }
    int index = node.select(usesPlayouts ? EXPLORATION_WITH_PLAYOUTS : EXPLORATION_WITH_EVALUATION);
    MctsNode child = node.child(index);
    budget.countNode();
    if (!child.isExpanded() && !child.isSolved() && hasEnded(child.state(), ply + 1)) {
      child.solve(finalRewards(child.state()));
    }
    double[] rewards;
    if (child.isSolved()) {
      rewards = child.solution();
    } else {
      rewards = isLeaf ? estimate(child.state(), ply + 1) : simulate(child, ply + 1);
    }
    node.backUp(index, rewards);
    return rewards;
  }

  /** Returns the most plies that the tree reaches ahead. */
  int deepest() {
    return deepest + 1;
  }

  boolean isFull() {
    return treeBytes >= MAX_TREE_BYTES;
  }

  /** Gives a node its moves, in a random order and each with a first guess of its worth. */
  private void expand(MctsNode node, int ply) {
    State state = node.state();
    state.generate(moves);
    int[] codes = new int[moves.size()];
    float[] guesses = new float[moves.size()];
    for (int i = 0; i < codes.length; i++) {
      moves.swap(i, i + random.nextInt(codes.length - i));
      codes[i] = moves.get(i);
      State after = state.playCode(codes[i]);
      budget.countNode();
      guesses[i] =
          (float)
              (hasEnded(after, ply + 1)
                  ? finalRewards(after)[state.seat()]
                  : expectedReward(after, state.seat()));
    }
    node.expand(codes, guesses);
    treeBytes += BYTES_PER_NODE + BYTES_PER_MOVE * codes.length;
  }

  private double[] estimate(State state, int ply) {
    if (usesPlayouts) {
      return playOut(state, ply);
    }
    double[] rewards = new double[state.players()];
    for (int seat = 0; seat < rewards.length; seat++) {
      rewards[seat] = expectedReward(state, seat);
    }
    return rewards;
  }

  private double[] playOut(State from, int firstPly) {
    State state = from;
    for (int ply = firstPly;
        ply < turn.pliesLeft() && !state.isOver() && !budget.isSpent();
        ply++) {
      state.generate(moves);
      state = state.playCode(moves.get(random.nextInt(moves.size())));
      budget.countNode();
    }
    return finalRewards(state);
  }

  /** Squeezes a score into the range of rewards, from 0 to 1. */
  private double expectedReward(State state, int seat) {
    double score = evaluation.score(state, seat);
    return 0.5 + 0.5 * score / (Math.abs(score) + SCORE_SCALE);
  }

  private boolean hasEnded(State state, int ply) {
    return state.isOver() || ply >= turn.pliesLeft() || turn.occurrences(state) >= 2;
  }

  /** Returns the rewards if the game stops here: its outcome if it is over, or else a draw. */
  private static double[] finalRewards(State state) {
    Outcome outcome =
        state.outcome().orElseGet(() -> new Outcome(state.ranksIfDrawn(), Outcome.MOVE_LIMIT));
    double[] rewards = new double[state.players()];
    for (int seat = 0; seat < rewards.length; seat++) {
      rewards[seat] = Scores.reward(outcome, seat);
    }
    return rewards;
  }
}
