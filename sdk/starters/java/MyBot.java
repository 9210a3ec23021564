import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.State;

/** Your bot. It looks one move ahead and walks its king toward the centre. */
public class MyBot implements Bot {
  private static final int WIN = 1000;

  /** Says how good a position is for a seat: the higher the better. Improve this first. */
  static int score(State state, int seat) {
    if (state.isOver()) {
      return state.outcome().orElseThrow().ranks().get(seat) == 1 ? WIN : -WIN;
    }
    Board board = state.board();
    Board.Tile goal =
        board.tiles().stream()
            .filter(tile -> tile.terrain() == Board.Terrain.GOAL)
            .findFirst()
            .orElseThrow();
    for (Board.Piece piece : board.pieces()) {
      if (piece.seat() == seat && piece.kind().equals("king")) {
        Board.Tile king = board.tiles().get(piece.tile());
        return -Math.max(Math.abs(king.file() - goal.file()), Math.abs(king.rank() - goal.rank()));
      }
    }
    return -WIN;
  }

  /** Returns one of turn.legal(). Anything that you print goes to the bot's log. */
  @Override
  public String chooseMove(Turn turn) {
    List<String> moves = new ArrayList<>(turn.legal());
    Collections.shuffle(moves, turn.random());
    if (turn.nodes().isPresent()) { // Each position that is scored counts as a node.
      moves = moves.subList(0, (int) Math.min(moves.size(), turn.nodes().getAsLong()));
      turn.info("nodes", moves.size());
    }
    String bestMove = moves.get(0);
    int bestScore = -WIN;
    for (String move : moves) {
      if (turn.deadline().passed()) {
        break;
      }
      int value = score(turn.state().play(move), turn.seat());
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
