package kingmaker.samples;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Supplier;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.Deadline;
import kingmaker.sdk.bot.GameSetup;
import kingmaker.sdk.bot.LocalMatch;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.game.GameFailedException;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;

/**
 * Warms up the JVM off the clock, with a practice search before a bot's first game. A new JVM loads
 * classes and runs slowly until it has compiled them, which would cost the first moves their depth,
 * or the game.
 */
final class WarmedUp implements Bot {
  private static final int PRACTICE_MOVE_MILLIS = 10;

  private final Bot bot;
  private final Supplier<Bot> standIn;
  private final int practiceMillis;
  private final Set<String> practised = new HashSet<>();

  /**
   * {@code standIn} is the bot that practises. It must run the same code as {@code bot}, and obey
   * the clock.
   */
  WarmedUp(Bot bot, Supplier<Bot> standIn, int practiceMillis) {
    this.bot = bot;
    this.standIn = standIn;
    this.practiceMillis = practiceMillis;
  }

  @Override
  public void gameStarted(GameSetup setup) {
    if (setup.hasRules() && practised.add(setup.gameId())) {
      try {
        practise(setup);
      } catch (GameFailedException e) {
        System.err.println(e.getMessage());
      }
    }
    bot.gameStarted(setup);
  }

  /** A fault that the search finds in an added game's rules must not lose the game. */
  @Override
  public String chooseMove(Turn turn) {
    try {
      return bot.chooseMove(turn);
    } catch (GameFailedException e) {
      System.err.println(e.getMessage());
      return new RandomBot().chooseMove(turn);
    }
  }

  @Override
  public void gameEnded(Outcome outcome) {
    bot.gameEnded(outcome);
  }

  private void practise(GameSetup setup) {
    Bot player = standIn.get();
    Bot opponent = new RandomBot();
    Deadline end = Deadline.inMillis(practiceMillis);
    Bot[] seats = new Bot[setup.players()];
    Arrays.fill(seats, opponent);
    seats[0] = turn -> end.passed() ? State.RESIGN : player.chooseMove(turn);
    LocalMatch match = LocalMatch.of(setup.rules()).withMoveMillis(PRACTICE_MOVE_MILLIS);
    for (int seed = 0; !end.passed(); seed++) {
      match.withSeed(seed).play(seats);
    }
    // Collect garbage now, so that surviving objects are not copied during a turn.
    System.gc();
  }
}
