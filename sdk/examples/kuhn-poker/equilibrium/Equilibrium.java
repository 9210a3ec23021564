import java.util.List;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;

/** Plays Kuhn poker so that no opponent can gain. It needs only what its own seat is shown. */
public class Equilibrium implements Bot {
  /** How often the first player bets with the jack. Any rate from 0 to 1/3 is an equilibrium. */
  private static final double BLUFF = 1.0 / 6;

  @Override
  public String chooseMove(Turn turn) {
    // The moves begin with the two cards, of which the other seat's is "?".
    List<String> moves = turn.moves();
    String card = moves.get(turn.seat());
    boolean facingBet = moves.contains("bet");
    boolean paysChip = turn.random().nextDouble() < chanceToPay(card, turn.seat(), facingBet);
    if (facingBet) {
      return paysChip ? "call" : "fold";
    }
    return paysChip ? "bet" : "check";
  }

  private static double chanceToPay(String card, int seat, boolean facingBet) {
    if (facingBet) {
      return switch (card) {
        case "K" -> 1;
        case "Q" -> seat == 0 ? BLUFF + 1.0 / 3 : 1.0 / 3;
        default -> 0;
      };
    }
    return switch (card) {
      case "K" -> seat == 0 ? 3 * BLUFF : 1;
      case "Q" -> 0;
      default -> seat == 0 ? BLUFF : 1.0 / 3;
    };
  }

  public static void main(String[] args) {
    Bot.run(new Equilibrium());
  }
}
