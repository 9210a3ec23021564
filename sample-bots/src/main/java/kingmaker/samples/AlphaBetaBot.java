package kingmaker.samples;

import java.util.OptionalLong;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.GameSetup;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.MoveList;

/**
 * Iterative deepening: searches one ply deep, then two, and so on until the budget is spent. So a
 * move is always ready, and each iteration tells the next which moves to try first.
 */
final class AlphaBetaBot implements Bot {
  private final OptionalLong nodeLimit;
  private final TranspositionTable table = new TranspositionTable();

  AlphaBetaBot(OptionalLong nodeLimit) {
    this.nodeLimit = nodeLimit;
  }

  @Override
  public void gameStarted(GameSetup setup) {
    // Clear the table: its scores are for one seat, and a game must not depend on earlier games.
    table.clear();
  }

  @Override
  public String chooseMove(Turn turn) {
    Evaluation evaluation = Evaluation.of(turn.state());
    if (turn.legal().size() == 1 || evaluation.isRoutine(turn.state())) {
      return new GreedyBot().chooseMove(turn);
    }
    Budget budget = new Budget(nodeLimit, turn.nodes(), turn.deadline(), evaluation);
    AlphaBetaSearch search = new AlphaBetaSearch(turn, evaluation, table, budget);
    MoveList moves = GreedyBot.shuffledMoves(turn);
    int maxDepth = Math.min(AlphaBetaSearch.MAX_DEPTH, turn.pliesLeft());
    for (int depth = 1; depth <= maxDepth; depth++) {
      int score = search.moveBestToFront(moves, depth);
      if (budget.isSpent()) {
        break;
      }
      turn.info("depth", depth);
      turn.info("score", score);
      if (Scores.isDecided(score)) {
        break;
      }
    }
    turn.info("nodes", budget.nodes());
    return turn.state().moveText(moves.get(0));
  }
}
