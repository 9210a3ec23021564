import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;

/** Your bot. It gives every move the same score, so it plays at random. */
public class MyBot implements Bot {
  /** Says how good a move is, from turn.position() and turn.moves(). Improve this first. */
  static double score(Turn turn, String move) {
    return 0;
  }

  /** Returns one of turn.legal(). Anything that you print goes to the bot's log. */
  @Override
  public String chooseMove(Turn turn) {
    List<String> moves = new ArrayList<>(turn.legal());
    Collections.shuffle(moves, turn.random());
    if (turn.nodes().isPresent()) { // Each move that is scored counts as a node.
      moves = moves.subList(0, (int) Math.min(moves.size(), turn.nodes().getAsLong()));
    }
    String best = Collections.max(moves, Comparator.comparingDouble(move -> score(turn, move)));
    turn.info("score", score(turn, best));
    return best;
  }

  public static void main(String[] args) {
    Bot.run(new MyBot());
  }
}
