package kingmaker.arena.cluster.worker;

import java.util.function.BooleanSupplier;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * Whether one bot starts on this worker. No bot plays here until it has been seen to start here, or
 * is known to fail on the coordinator too. So no bot loses for a fault of this machine.
 */
final class StartCheck {
  /** Fetches and builds the bot. */
  interface Builder {
    PreparedBot build() throws NotRunnableException;
  }

  private final Player bot;
  private final BooleanSupplier failsOnCoordinator;
  private @Nullable PreparedBot prepared;
  private @Nullable Reason failure;
  private boolean broken;
  private long triedAt;

  StartCheck(Player bot, BooleanSupplier failsOnCoordinator) {
    this.bot = bot;
    this.failsOnCoordinator = failsOnCoordinator;
  }

  /**
   * Builds and starts the bot, unless that was done before. Its process stays in the slot.
   *
   * @throws JobDeclinedException if it might lose through a fault of this machine
   */
  synchronized PreparedBot verified(
      Builder builder, GameSlot slot, CancellationToken cancellation) {
    if (prepared == null
        || (failure != null && System.nanoTime() - triedAt > DeclineTable.VALID_FOR.toNanos())) {
      prepared = attempt(builder, slot, cancellation);
      triedAt = System.nanoTime();
    }
    if (failure != null) {
      if (failure.lacking() || !failsOnCoordinator.getAsBoolean()) {
        throw new JobDeclinedException(failure);
      }
      broken = true;
      failure = null;
    }
    return prepared;
  }

  /** Forgets a good result: the bot has just failed to start, so this machine may have changed. */
  synchronized void invalidate() {
    if (!broken && failure == null) {
      prepared = null;
    }
  }

  private PreparedBot attempt(Builder builder, GameSlot slot, CancellationToken cancellation) {
    try {
      PreparedBot built = builder.build();
      failure = slot.tryOut(built).map(text -> reason(false, text)).orElse(null);
      return built;
    } catch (NotRunnableException | BadInputException e) {
      cancellation.throwIfCancelled();
      String text = String.valueOf(e.getMessage());
      // The coordinator accepted this input, so if it is bad here, this machine lacks something.
      failure = reason(!(e instanceof NotRunnableException own) || own.isMissingTool(), text);
      return PreparedBot.unrunnable(bot, text);
    }
  }

  private Reason reason(boolean lacking, String text) {
    return new Reason(bot.name(), lacking, "it cannot start " + bot.name() + ": " + text);
  }
}
