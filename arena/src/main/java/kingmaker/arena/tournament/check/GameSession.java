package kingmaker.arena.tournament.check;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Function;
import java.util.stream.IntStream;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.openings.Seeds;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.tournament.run.BotPreparer;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;

/**
 * Builds bots and plays games outside any tournament, one step at a time, until it is cancelled.
 */
public final class GameSession {
  private final BotRuntime.Settings settings;
  private final BotPreparer preparation;
  private final Cores cores;
  private final CancellationToken cancellation;

  public GameSession(BotRuntime.Settings settings, BotPreparer preparation) {
    this(settings, preparation, Cores.allowed(), new CancellationToken());
  }

  /** Cancelling the token ends the current step and refuses any further one. */
  public GameSession(
      BotRuntime.Settings settings,
      BotPreparer preparation,
      Cores cores,
      CancellationToken cancellation) {
    this.cancellation = cancellation;
    this.cores = cores;
    this.settings = settings;
    this.preparation = preparation;
  }

  /** Returns a game that belongs to no tournament. Each seat's seed follows from {@code seed}. */
  public static GameSpec game(
      GameConditions conditions, List<Player> seated, long seed, List<String> opening) {
    List<Integer> seeds =
        IntStream.range(0, seated.size())
            .mapToObj(seat -> Seeds.below(Seeds.mix(seed, seat), Integer.MAX_VALUE))
            .toList();
    return new GameSpec(new Fixture("", 1, 1, 1, seated, seeds), conditions, opening);
  }

  /** Builds the bot if it needs that. One that can't be run fails to start, with the reason. */
  public PreparedBot prepare(Entry entry) {
    failIfCancelled();
    try {
      return cancellation.interrupting(() -> preparation.prepare(entry));
    } catch (NotRunnableException e) {
      return PreparedBot.unrunnable(entry.player(), String.valueOf(e.getMessage()));
    }
  }

  /**
   * Does the work at a new table, on a thread of its own. No bot outlives the call.
   *
   * @throws FailedException if the sitting is cancelled, even while the work waits for something
   */
  public <T> T atTable(int players, GameObserver observer, Function<GameSlot, T> work) {
    CompletableFuture<T> result = new CompletableFuture<>();
    failIfCancelled();
    CancellationToken.Registration stop =
        cancellation.onCancel(() -> result.completeExceptionally(interrupted()));
    try (stop;
        BotRuntime botRuntime = new BotRuntime(settings, cores, observer)) {
      Threads.daemon(
          "table",
          () -> {
            try {
              result.complete(atNewTable(botRuntime, players, work));
            } catch (RuntimeException | Error e) {
              result.completeExceptionally(e);
            }
          });
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static <T> T atNewTable(BotRuntime botRuntime, int players, Function<GameSlot, T> work) {
    try (GameSlot table = botRuntime.newTable(players)) {
      return work.apply(table);
    }
  }

  private void failIfCancelled() {
    if (cancellation.isCancelled()) {
      throw interrupted();
    }
  }

  private static FailedException interrupted() {
    return new FailedException("interrupted");
  }
}
