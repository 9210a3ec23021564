package kingmaker.arena.tournament.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;

/**
 * Opens game slots. A slot pins the thread that opened it, so an idle slot is only ever reused by
 * that thread. Slots of one {@link Group} share a {@link BotRuntime}, because its watchdog and its
 * measuring of limits cost as much for one slot as for many.
 */
public final class SlotPool {
  /**
   * What games must have in common to share a runtime and bot processes.
   *
   * @param owner tells apart the tournaments whose games are played here
   */
  public record Group(String owner, BotRuntime.Settings settings, GameObserver observer) {
    private static final GameObserver UNOBSERVED = new GameObserver() {};

    public Group(String owner, BotRuntime.Settings settings) {
      this(owner, settings, UNOBSERVED);
    }
  }

  private record Shared(BotRuntime runtime, int slots) {}

  private record Idle(Group group, int seats, GameSlot slot, Set<Player> bots, long since) {}

  private final Cores cores;
  private final Map<Group, Shared> runtimes = new HashMap<>();
  private final Map<Thread, Idle> idle = new ConcurrentHashMap<>();

  SlotPool(Cores cores) {
    this.cores = cores;
  }

  /** Returns the calling thread's idle slot if it fits, and otherwise a new one. */
  GameSlot acquire(Group group, int seats) {
    Idle kept = idle.remove(Thread.currentThread());
    if (kept != null) {
      if (kept.group().equals(group) && kept.seats() == seats) {
        return kept.slot();
      }
      close(kept.group(), kept.slot());
    }
    // A new runtime's watchdog inherits this thread's cores, which may be those of its last slot.
    cores.confineThisThread();
    BotRuntime runtime = retain(group);
    try {
      return runtime.newSlot(seats);
    } catch (RuntimeException e) {
      release(group);
      throw e;
    }
  }

  /** Leaves a slot open, with its bots running, for the calling thread's next games. */
  void keep(Group group, int seats, GameSlot slot) {
    idle.put(Thread.currentThread(), new Idle(group, seats, slot, slot.bots(), System.nanoTime()));
  }

  /** Returns the bots that have a process in the calling thread's idle slot. */
  Set<Player> keptBots() {
    Idle kept = idle.get(Thread.currentThread());
    return kept == null ? Set.of() : kept.bots();
  }

  void close(Group group, GameSlot slot) {
    try {
      slot.close();
    } finally {
      release(group);
    }
  }

  void closeIdle(Duration unusedFor) {
    for (Thread thread : idle.keySet()) {
      // Closing inside the map's update makes the slot's thread wait until its cores are free.
      idle.computeIfPresent(
          thread,
          (owner, kept) -> {
            if (System.nanoTime() - kept.since() < unusedFor.toNanos()) {
              return kept;
            }
            close(kept.group(), kept.slot());
            return null;
          });
    }
  }

  /**
   * Keeps the group's runtime open until {@link #release}. If it is new, its watchdog runs on the
   * calling thread's cores.
   */
  synchronized BotRuntime retain(Group group) {
    Shared shared = runtimes.get(group);
    if (shared == null) {
      shared = new Shared(new BotRuntime(group.settings(), cores, group.observer()), 0);
    }
    runtimes.put(group, new Shared(shared.runtime(), shared.slots() + 1));
    return shared.runtime();
  }

  synchronized void release(Group group) {
    Shared shared = Objects.requireNonNull(runtimes.remove(group));
    if (shared.slots() == 1) {
      shared.runtime().close();
    } else {
      runtimes.put(group, new Shared(shared.runtime(), shared.slots() - 1));
    }
  }
}
