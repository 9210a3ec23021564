package kingmaker.samples;

import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.State;

/** Tries each move and takes the one that looks best at once, without considering the reply. */
final class GreedyBot implements Bot {
  @Override
  public String chooseMove(Turn turn) {
    State state = turn.state();
    Evaluation evaluation = Evaluation.of(state);
    MoveList moves = shuffledMoves(turn);
    int bestMove = moves.get(0);
    int bestScore = Integer.MIN_VALUE;
    for (int i = 0; i < moves.size(); i++) {
      int score = score(state.playCode(moves.get(i)), turn, evaluation);
      if (score > bestScore) {
        bestScore = score;
        bestMove = moves.get(i);
      }
    }
    turn.info("depth", 1);
    turn.info("score", bestScore);
    turn.info("nodes", moves.size());
    return state.moveText(bestMove);
  }

  /** Returns the legal moves in a seeded order, so that ties are broken at random. */
  static MoveList shuffledMoves(Turn turn) {
    MoveList moves = new MoveList();
    turn.state().generate(moves);
    for (int last = moves.size() - 1; last > 0; last--) {
      moves.swap(last, turn.random().nextInt(last + 1));
    }
    return moves;
  }

  private static int score(State after, Turn turn, Evaluation evaluation) {
    if (after.isOver()) {
      return Scores.of(after.outcome().orElseThrow(), turn.seat(), 1);
    }
    int score = evaluation.faceValue(after, turn.seat());
    // Going back to an earlier position leads to a draw at best.
    return turn.occurrences(after) > 0 ? Math.min(score, 0) + Scores.DRAW : score;
  }
}
