package kingmaker.arena.tournament.run;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.Supplier;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameAbandonedException;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.sdk.game.Rules;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * Plays games on this machine: a tournament's on a thread for each slot, and a single block or a
 * worker's job on the calling thread. Bots are built before the cores are claimed.
 */
public final class LocalGameExecutor implements GameExecutor {
  private final Capacity capacity;
  private final BotCache bots;
  private final Supplier<CoreClaim> claimCores;
  private final SlotPool slots;

  /** Makes an executor whose cores are never needed for other work. */
  public LocalGameExecutor(Capacity capacity, BotCache bots) {
    this(capacity, bots, () -> CancellationToken::new);
  }

  /** {@code claimCores} waits until the capacity's cores are free. */
  public LocalGameExecutor(Capacity capacity, BotCache bots, Supplier<CoreClaim> claimCores) {
    this.capacity = capacity;
    this.bots = bots;
    this.claimCores = claimCores;
    slots = new SlotPool(capacity.cores());
  }

  @Override
  public void play(RunContext run) {
    int count = run.estimate(capacity.concurrency());
    capacity.warnings().forEach(run.listener()::warning);
    Map<Player, PreparedBot> prepared = run.cancellation().interrupting(() -> prepareAll(run));
    try (CoreClaim claim = claimCores.get()) {
      claim.revoked().onCancel(run.cancellation()::cancel);
      playOnThreads(run, count, prepared);
    }
  }

  @Override
  public Optional<PlayedBlock> play(BlockRequest block) {
    Map<Player, PreparedBot> prepared = new HashMap<>();
    for (Entry bot : block.bots()) {
      prepared.put(bot.player(), bots.require(block.settings(), bot));
    }
    String owner = block.reuse().map(BlockRequest.Reuse::scope).orElse(block.tournament().name());
    PlayedBlock played;
    try (CoreClaim claim = claimCores.get()) {
      played =
          inSlot(
              new SlotPool.Group(owner, block.settings()),
              block.rules(),
              block.reuse().isPresent(),
              claim.revoked(),
              slot -> playBlock(slot, block, prepared));
    } catch (GameAbandonedException revoked) {
      return Optional.empty();
    }
    block.tournament().database().atomically(() -> block.store().accept(played.games()));
    return Optional.of(played);
  }

  @Override
  public Set<Player> keptBots() {
    return slots.keptBots();
  }

  /**
   * Runs work in a slot on the calling thread, which gets pinned to the slot's cores.
   *
   * @param keep whether the bots stay running for this thread's next call with the same group
   * @throws GameAbandonedException if it is cancelled, which kills the slot's bots
   */
  public <T> T inSlot(
      SlotPool.Group group,
      Rules rules,
      boolean keep,
      CancellationToken cancellation,
      Function<LocalSlot, T> work) {
    GameSlot slot = slots.acquire(group, rules.players());
    boolean finished = false;
    CancellationToken.Registration abandon = cancellation.onCancel(slot::abandon);
    try (abandon) {
      T result = work.apply(new LocalSlot(slot, rules));
      finished = true;
      return result;
    } finally {
      if (keep && finished && !cancellation.isCancelled()) {
        slots.keep(group, rules.players(), slot);
      } else {
        slots.close(group, slot);
      }
    }
  }

  /** Ends the bots of kept slots that have been idle for this long. */
  public void closeIdleSlots(Duration unusedFor) {
    slots.closeIdle(unusedFor);
  }

  private static PlayedBlock playBlock(
      LocalSlot slot, BlockRequest block, Map<Player, PreparedBot> prepared) {
    prepared.values().forEach(slot.gameSlot()::retireEarlierBuilds);
    PlayedBlock played = slot.playBlock(block.games(), prepared, game -> {});
    block.reuse().ifPresent(reuse -> slot.gameSlot().suspend(reuse.bots(), prepared.keySet()));
    return played;
  }

  /** The calling thread stores the games. A failure on any thread stops all the others. */
  private void playOnThreads(RunContext run, int count, Map<Player, PreparedBot> prepared) {
    Tournament tournament = run.tournament();
    SlotPool.Group group =
        new SlotPool.Group(tournament.name(), tournament.settings(), run.warnings());
    GameDispatcher dispatcher = new GameDispatcher(run.pendingGames(), count);
    CancellationToken stop = new CancellationToken();
    stop.onCancel(dispatcher::stop);
    run.cancellation().onCancel(stop::cancel);
    AtomicReference<Throwable> failure = new AtomicReference<>();
    Runnable playGames =
        () -> {
          try {
            inSlot(
                group,
                tournament.rules(),
                false,
                stop,
                slot -> playAll(run, dispatcher, slot, prepared));
          } catch (GameAbandonedException cancelled) {
            dispatcher.stop();
          } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
            stop.cancel();
          } finally {
            dispatcher.leave();
          }
        };
    List<Thread> threads = new ArrayList<>();
    // Start the watchdog from here, so that it is not confined to cores that bots keep busy.
    slots.retain(group);
    try {
      run.begin();
      for (int number = 1; number <= count; number++) {
        threads.add(Threads.daemon("slot-" + number, playGames));
      }
      for (List<PlayedGame> games; (games = dispatcher.collect()) != null; ) {
        if (!games.isEmpty()) {
          run.listener().status(dispatcher.stored(run.write(games, () -> {})));
        }
      }
    } finally {
      stop.cancel();
      threads.forEach(Threads::join);
      slots.release(group);
    }
    if (failure.get() != null) {
      ExceptionUtils.rethrow(failure.get());
    }
  }

  private boolean playAll(
      RunContext run,
      GameDispatcher dispatcher,
      LocalSlot slot,
      Map<Player, PreparedBot> prepared) {
    if (slot.gameSlot().sharesCores() && !capacity.overbooked()) {
      run.warnings().coresShared();
    }
    PlayedGame played = null;
    for (GameSpec game; (game = dispatcher.exchange(slot.gameSlot(), played)) != null; ) {
      played = slot.play(game, prepared);
    }
    return true;
  }

  /**
   * A bot that cannot be built stays in the tournament, and loses its games. A fault of the machine
   * ends the run instead.
   */
  private Map<Player, PreparedBot> prepareAll(RunContext run) {
    Map<Player, PreparedBot> prepared = new HashMap<>();
    BotCache logged = bots.loggingTo(run.listener());
    for (Entry entry : run.tournament().entries()) {
      if (run.cancellation().isCancelled()) {
        break;
      }
      Player player = entry.player();
      try {
        prepared.put(player, logged.prepare(run.tournament().settings(), entry));
      } catch (NotRunnableException e) {
        String reason = e.forfeitReason(entry.name());
        run.warnings().failedToStart(player, reason);
        prepared.put(player, PreparedBot.unrunnable(player, reason));
      }
    }
    return prepared;
  }
}
