package kingmaker.sdk.bot;

import kingmaker.sdk.game.Outcome;

/**
 * A player. One instance plays many games, one after another, on one thread.
 *
 * <pre>{@code
 * public class MyBot implements Bot {
 *   public String chooseMove(Turn turn) {
 *     return turn.legal().get(turn.random().nextInt(turn.legal().size()));
 *   }
 *
 *   public static void main(String[] args) {
 *     Bot.run(new MyBot());
 *   }
 * }
 * }</pre>
 *
 * <p>Print freely: {@link #run} points {@code System.out} at stderr, which becomes the bot's log.
 * In a program whose main class is the bot, as above, that happens even before its static
 * initialiser and constructor run.
 */
@FunctionalInterface
public interface Bot extends EarlyRedirect {
  /** Returns one of {@link Turn#legal()}, or {@code "resign"}. The clock is running. */
  String chooseMove(Turn turn);

  /** Prepares for a game, off the clock but within the tournament's {@code startup_ms}. */
  default void gameStarted(GameSetup setup) {}

  /** Receives a game's result. Return quickly, since the next game may be waiting. */
  default void gameEnded(Outcome outcome) {}

  /**
   * Speaks the protocol for a bot on stdin and stdout, and never returns. The process exits with
   * status 0 when the arena has finished with it, and with a stack trace on stderr and status 1 if
   * the bot throws.
   */
  static void run(Bot bot) {
    BotProcess.run(bot);
  }
}
