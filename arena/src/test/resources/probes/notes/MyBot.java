import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Turn;

/** Attaches other awkward notes at each turn. */
public final class MyBot implements Bot {
  private int turns;

  @Override
  public String chooseMove(Turn turn) {
    switch (++turns) {
      case 1 -> {
        turn.info(null, null);
        turn.info("third", number("1/3"));
        turn.info("broken", number(null));
        turn.info("nan", Double.NaN);
      }
      case 2 -> {
        List<Object> cycle = new ArrayList<>();
        cycle.add(List.of(cycle));
        turn.info("cycle", cycle);
        turn.info("half", "a\ud800");
      }
      case 3 -> turn.info("digits", new BigDecimal("0." + "3".repeat(2000)));
      case 4 -> turn.info("long", "\u738b".repeat(30_000));
      default -> turn.info("depth", 3);
    }
    return turn.legal().get(0);
  }

  private static Number number(String text) {
    return new AtomicInteger() {
      @Override
      public String toString() {
        return text.strip();
      }
    };
  }

  public static void main(String[] args) {
    Bot.run(new MyBot());
  }
}
