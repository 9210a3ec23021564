package kingmaker.samples;

import java.util.OptionalLong;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;

/** Grows a new search tree for each move, and plays the move that the search visited most. */
final class MctsBot implements Bot {
  private final OptionalLong nodeLimit;

  MctsBot(OptionalLong nodeLimit) {
    this.nodeLimit = nodeLimit;
  }

  @Override
  public String chooseMove(Turn turn) {
    Evaluation evaluation = Evaluation.of(turn.state());
    if (turn.legal().size() == 1 || evaluation.isRoutine(turn.state())) {
      return new GreedyBot().chooseMove(turn);
    }
    // The longer the search, the bigger the tree and the longer a garbage collection of it takes.
    Budget budget = new Budget(nodeLimit, turn.nodes(), turn.deadline().share(0.9), evaluation);
    MctsSearch search = new MctsSearch(turn, evaluation, budget);
    MctsNode root = new MctsNode(turn.state());
    do {
      search.simulate(root, 0);
    } while (!budget.isSpent() && !root.isSolved() && !search.isFull());

    int best = root.bestMove();
    turn.info("depth", search.deepest());
    turn.info("score", Math.round(root.meanReward(best) * 1000) / 1000.0);
    turn.info("nodes", budget.nodes());
    return turn.state().moveText(root.move(best));
  }
}
