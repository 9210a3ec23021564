import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.State;

/** Your bot. It looks one move ahead. */
public class MyBot implements Bot {
  /** Says how good a position is for a seat: the higher the better. Improve this first. */
  static double score(State state, int seat) {
    if (!state.seatScores().isEmpty()) {
      return state.seatScores().get(seat);
    }
    return state.isOver() ? state.outcome().orElseThrow().points(seat) : 0.5;
  }

  /** Returns the position to move in. Moves that are made at the same time are guessed. */
  static State ownPosition(Turn turn) {
    State state = turn.state();
    while (!state.isOver() && state.seat() != turn.seat()) {
      List<String> moves = state.legalMoves();
      state = state.play(moves.get(turn.random().nextInt(moves.size())));
    }
    return state;
  }

  /** Returns one of turn.legal(). Anything that you print goes to the bot's log. */
  @Override
  public String chooseMove(Turn turn) {
    State state = ownPosition(turn);
    List<String> moves = new ArrayList<>(turn.legal());
    Collections.shuffle(moves, turn.random());
    if (turn.nodes().isPresent()) { // Each position that is scored counts as a node.
      moves = moves.subList(0, (int) Math.min(moves.size(), turn.nodes().getAsLong()));
    }
    String bestMove = moves.get(0);
    double bestScore = Double.NEGATIVE_INFINITY;
    for (String move : moves) {
      if (state.isOver() || turn.deadline().passed()) {
        break;
      }
      double value = score(state.play(move), turn.seat());
      if (value > bestScore) {
        bestMove = move;
        bestScore = value;
      }
    }
    turn.info("score", bestScore);
    return bestMove;
  }

  public static void main(String[] args) {
    Bot.run(new MyBot());
  }
}
