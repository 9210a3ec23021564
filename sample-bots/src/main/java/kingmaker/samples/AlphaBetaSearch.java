package kingmaker.samples;

import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.State;

/**
 * Minimax with alpha-beta pruning, for one turn.
 *
 * <p>Every score is the bot's own. It picks the highest, and assumes that every other seat picks
 * the lowest. With two seats that is plain minimax; with more it is called paranoid search.
 *
 * <p>Alpha is the score that the bot is already sure of, and beta the score that the others can
 * already hold it to. Once they meet, nobody would let the game come here, and the remaining moves
 * are skipped. The sooner a good move is tried, the more is skipped.
 */
final class AlphaBetaSearch {
  static final int MAX_DEPTH = 60;

  private static final int INFINITY = 2 * Scores.WIN;

  private final Turn turn;
  private final Evaluation evaluation;
  private final TranspositionTable table;
  private final Budget budget;
  private final MoveList[] movesByPly = new MoveList[MAX_DEPTH];

  /** By ply, the move that last ended a search early. It often refutes the next position too. */
  private final int[] killers = new int[MAX_DEPTH];

  AlphaBetaSearch(Turn turn, Evaluation evaluation, TranspositionTable table, Budget budget) {
    this.turn = turn;
    this.evaluation = evaluation;
    this.table = table;
    this.budget = budget;
    for (int ply = 0; ply < MAX_DEPTH; ply++) {
      movesByPly[ply] = new MoveList();
    }
  }

  /**
   * Searches the bot's moves, puts the best one first and returns its score. If the budget runs out
   * on the way, the first move is the best of those that were searched in full.
   */
  int moveBestToFront(MoveList moves, int depth) {
    int best = -INFINITY;
    for (int i = 0; i < moves.size(); i++) {
      int score = search(turn.state().playCode(moves.get(i)), depth - 1, 1, best, INFINITY);
      if (budget.isSpent()) {
        break;
      }
      if (score > best) {
        best = score;
        for (int place = i; place > 0; place--) {
          moves.swap(place, place - 1);
        }
      }
    }
    return best;
  }

  /** Returns the score, or a bound on it if it is outside the window from alpha to beta. */
  private int search(State state, int depth, int ply, int alpha, int beta) {
    budget.countNode();
    if (state.isOver()) {
      return Scores.of(state.outcome().orElseThrow(), turn.seat(), ply);
    }
    // Treat the first repetition as a draw: a side that can repeat a position once can do so again.
    if (ply >= turn.pliesLeft() || turn.occurrences(state) > 0) {
      return Scores.DRAW;
    }
    if (depth == 0) {
      return Scores.delayed(evaluation.score(state, turn.seat()), ply);
    }
    int slot = table.find(state.hash());
    if (slot != TranspositionTable.MISSING && table.depth(slot) >= depth) {
      int lower = Scores.delayed(table.lowerBound(slot), ply);
      int upper = Scores.delayed(table.upperBound(slot), ply);
      if (lower >= beta || lower == upper) {
        return lower;
      }
      if (upper <= alpha) {
        return upper;
      }
    }
    MoveList moves = movesByPly[ply];
    state.generate(moves);
    int promoted = slot == TranspositionTable.MISSING ? 0 : promote(moves, table.move(slot), 0);
    promote(moves, killers[ply], promoted);
    return searchMoves(state, moves, depth, ply, alpha, beta);
  }

  private int searchMoves(State state, MoveList moves, int depth, int ply, int alpha, int beta) {
    boolean ownMove = state.seat() == turn.seat();
    int best = ownMove ? -INFINITY : INFINITY;
    int bestMove = moves.get(0);
    for (int i = 0; i < moves.size(); i++) {
      int low = ownMove ? Math.max(alpha, best) : alpha;
      int high = ownMove ? beta : Math.min(beta, best);
      if (low >= high) {
        killers[ply] = bestMove;
        break;
      }
      int score = search(state.playCode(moves.get(i)), depth - 1, ply + 1, low, high);
      if (budget.isSpent()) {
        return 0; // Every caller drops the score of an unfinished search.
      }
      if (ownMove ? score > best : score < best) {
        best = score;
        bestMove = moves.get(i);
      }
    }
    // Store the distance to a result from this position, not from the root, so that it is valid at
    // any depth.
    int stored = Scores.delayed(best, -ply);
    int lower = best > alpha ? stored : -INFINITY;
    int upper = best < beta ? stored : INFINITY;
    table.store(state.hash(), depth, bestMove, lower, upper);
    return best;
  }

  /**
   * Moves {@code move} forward to index {@code place}, if it comes later in the list. Returns the
   * next index to fill.
   */
  private static int promote(MoveList moves, int move, int place) {
    for (int i = place; i < moves.size(); i++) {
      if (moves.get(i) == move) {
        moves.swap(place, i);
        return place + 1;
      }
    }
    return place;
  }
}
