package kingmaker.arena.server.ladder;

import java.time.Duration;
import java.util.function.BiPredicate;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.LocalGameExecutor;

/**
 * Plays ladders and challenges on one core of this machine. The processes that a ladder keeps from
 * block to block end as soon as the core is idle or has other work.
 */
final class LadderCore {
  private final LocalGameExecutor executor;
  private final BiPredicate<GameExecutor, LadderStreak> playNext;
  private final LadderStreak streak = new LadderStreak();

  /** {@code playNext} plays one block, and returns whether any was wanted. */
  LadderCore(
      CoreAllocator cores,
      Cores core,
      BotCache bots,
      BiPredicate<GameExecutor, LadderStreak> playNext) {
    this.playNext = playNext;
    executor =
        new LocalGameExecutor(
            Capacity.of(core, 1), bots, () -> cores.claim(core, CoreAllocator.Use.LADDER));
    cores.whenTakenFromLadder(core, this::endBots);
  }

  /** Returns whether there was a block to play. Always call it from the same thread. */
  boolean playNext() {
    boolean played = playNext.test(executor, streak);
    if (!played) {
      endBots();
    }
    return played;
  }

  void endBots() {
    executor.closeIdleSlots(Duration.ZERO);
  }
}
