package kingmaker.arena.tournament.session;

import java.util.ArrayList;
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
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Luck;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.match.referee.Referee;
import kingmaker.arena.match.referee.Seat;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/**
 * Builds bots and plays games that belong to no tournament and are not stored. Each method blocks
 * until its work is done. Cancelling the token ends the running call and every later one with a
 * {@link FailedException}.
 */
public record GameSession(
    BotRuntime.Settings settings, Cores cores, CancellationToken cancellation) {
  /**
   * The terms of a game between a person and bots.
   *
   * @param seat the person's seat
   * @param time the bots' clock; the person has none
   * @param seed determines each seat's seed, but not the luck
   * @param limits by seat, or empty if all are the usual ones
   */
  public record Setup(
      Rules rules, int seat, TimeControl time, long seed, State start, List<SeatLimits> limits) {
    /** Makes the terms of a game from the usual start. */
    public Setup(Rules rules, int seat, TimeControl time, long seed) {
      this(rules, seat, time, seed, rules.start(), List.of());
    }

    GameSpec game(List<Player> seated) {
      GameConditions conditions =
          GameConditions.of(rules, rules.game().defaultMaxPlies(rules), time)
              .withStart(start.position());
      GameSpec game = GameSession.game(conditions, seated, seed, List.of());
      return new GameSpec(game.fixture().withLimits(limits), conditions, List.of())
          .withLuck(Luck::newSecret);
    }
  }

  /**
   * Returns a game that belongs to no tournament. Its luck and each seat's seed follow from {@code
   * seed}.
   */
  public static GameSpec game(
      GameConditions conditions, List<Player> seated, long seed, List<String> opening) {
    List<Integer> seeds =
        IntStream.range(0, seated.size())
            .mapToObj(seat -> Seeds.below(Seeds.mix(seed, seat), Integer.MAX_VALUE))
            .toList();
    return new GameSpec(new Fixture("", 1, 1, 1, seated, seeds), conditions, opening)
        .withLuck(() -> Long.toString(seed));
  }

  /** Builds the bot if it needs that. A bot that cannot be built fails to start in its games. */
  public PreparedBot prepare(BotCache botCache, Entry entry) {
    failIfCancelled();
    try {
      return cancellation.interrupting(() -> botCache.prepare(settings, entry));
    } catch (NotRunnableException e) {
      failIfCancelled();
      return PreparedBot.unrunnable(entry.player(), e.forfeitReason(entry.name()));
    }
  }

  /**
   * Plays one game between a person and bots.
   *
   * @param bots one for each other seat, in order. Each must be a different {@link Player}, because
   *     a slot keeps one process for each player
   */
  public GameRecord play(Setup setup, List<PreparedBot> bots, FrontEnd person) {
    Rules rules = setup.rules();
    List<Player> players = new ArrayList<>(bots.stream().map(PreparedBot::player).toList());
    players.add(setup.seat(), person.player());
    GameSpec spec = setup.game(players);
    return withSlot(
        rules.players(),
        person,
        slot -> {
          List<Seat> seats = new ArrayList<>(bots.stream().map(slot::seatFor).toList());
          seats.add(setup.seat(), person);
          return Referee.play(spec, setup.start(), seats).record();
        });
  }

  /**
   * Runs {@code work} with a new game slot, in which a bot keeps its process from game to game. No
   * process outlives the call. The work has a thread of its own, so cancelling ends this call even
   * while the work waits for input.
   */
  public <T> T withSlot(int players, GameObserver observer, Function<GameSlot, T> work) {
    failIfCancelled();
    CompletableFuture<T> result = new CompletableFuture<>();
    BotRuntime runtime = new BotRuntime(settings, cores, observer);
    CancellationToken.Registration stop =
        cancellation.onCancel(
            () -> {
              result.completeExceptionally(interrupted());
              runtime.close();
            });
    try (stop;
        runtime) {
      Threads.daemon(
          "game",
          () -> {
            try {
              result.complete(inNewSlot(runtime, players, work));
            } catch (RuntimeException | Error e) {
              result.completeExceptionally(e);
            }
          });
      return result.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof RuntimeException cause ? cause : e;
    }
  }

  private static <T> T inNewSlot(BotRuntime runtime, int players, Function<GameSlot, T> work) {
    try (GameSlot slot = runtime.newSlot(players)) {
      return work.apply(slot);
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
