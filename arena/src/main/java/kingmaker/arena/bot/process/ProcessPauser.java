package kingmaker.arena.bot.process;

import java.util.HashSet;
import java.util.Set;
import kingmaker.arena.bot.process.Posix.Signal;

/**
 * Pauses and resumes one bot's process groups, and registers each with the {@link OrphanReaper}.
 */
final class ProcessPauser {
  private final long leader;
  private final PausedCpu cpu;
  private Set<Long> others = Set.of();
  private boolean paused;
  private boolean over;

  ProcessPauser(long leader, PausedCpu cpu) {
    this.leader = leader;
    this.cpu = cpu;
    OrphanReaper.watch(leader);
  }

  synchronized void pause() {
    if (!paused && !over && OrphanReaper.isRunning()) {
      paused = Posix.signalGroup(leader, Signal.STOP);
      if (paused) {
        others.forEach(group -> Posix.signalGroup(group, Signal.STOP));
        cpu.pauseBegan();
      }
    }
  }

  synchronized void resume() {
    if (paused && !over) {
      paused = false;
      cpu.pauseEnded();
      others.forEach(group -> Posix.signalGroup(group, Signal.CONTINUE));
      Posix.signalGroup(leader, Signal.CONTINUE);
    }
  }

  /** Updates the set of process groups that the bot's children have created. */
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

  /**
   * Call before killing the bot. No more signals are sent, since its process ids may soon be
   * reused.
   */
  synchronized void retire() {
    over = true;
  }

  /** Call once the bot is dead, to unregister its groups. */
  synchronized void release() {
    others.forEach(OrphanReaper::forget);
    OrphanReaper.forget(leader);
  }
}
