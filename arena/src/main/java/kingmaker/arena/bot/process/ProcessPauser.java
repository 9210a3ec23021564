package kingmaker.arena.bot.process;

import java.util.HashSet;
import java.util.Set;
import kingmaker.arena.bot.process.Posix.Signal;

/** Stops and continues one bot's process groups, each of which the guardian is told of. */
final class ProcessPauser {
  private final long leader;
  private Set<Long> others = Set.of();
  private boolean paused;
  private boolean over;

  ProcessPauser(long leader) {
    this.leader = leader;
    OrphanReaper.watch(leader);
  }

  synchronized void pause() {
    if (!paused && !over && OrphanReaper.isOnDuty()) {
      paused = Posix.signalGroup(leader, Signal.STOP);
      if (paused) {
        others.forEach(group -> Posix.signalGroup(group, Signal.STOP));
      }
    }
  }

  synchronized void resume() {
    if (paused && !over) {
      paused = false;
      others.forEach(group -> Posix.signalGroup(group, Signal.CONTINUE));
      Posix.signalGroup(leader, Signal.CONTINUE);
    }
  }

  /** Takes the groups that the bot's children have made for themselves, as they are now. */
  synchronized void follow(Set<Long> groups) {
    if (over) {
      return;
    }
    Set<Long> gone = new HashSet<>(others);
    for (long group : groups) {
      if (!gone.remove(group)) {
        OrphanReaper.watch(group);
        if (paused) {
          Posix.signalGroup(group, Signal.STOP);
        }
      }
    }
    gone.forEach(OrphanReaper::forget);
    others = groups;
  }

  /** The bot is being killed: no signal may follow, since its ids will soon be someone else's. */
  synchronized void retire() {
    over = true;
  }

  /** The bot is dead. */
  synchronized void release() {
    others.forEach(OrphanReaper::forget);
    OrphanReaper.forget(leader);
  }
}
