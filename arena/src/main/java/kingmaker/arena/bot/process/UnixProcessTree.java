package kingmaker.arena.bot.process;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import kingmaker.arena.bot.process.Posix.Signal;

/**
 * A launched process and all its descendants. On Linux that includes orphans and processes that
 * left the group: they are recognised by their session, their parent or an inherited environment
 * variable.
 */
final class UnixProcessTree implements ProcessTree {
  private static final int MOST_SWEEPS = 50;

  private final ProcessHandle leader;
  private final Optional<String> mark;
  private final long started;
  private final Set<Long> members = new HashSet<>();
  private final Set<Long> nonMembers = new HashSet<>();
  private volatile List<Long> lastSeen;
  private boolean killed;

  UnixProcessTree(ProcessHandle leader, Optional<String> mark) {
    this.leader = leader;
    this.mark = mark;
    started = ProcFs.stat(leader.pid()).map(ProcFs.Stat::started).orElse(0L);
    members.add(leader.pid());
    lastSeen = List.of(leader.pid());
  }

  /** Each process is examined only once. */
  @Override
  public synchronized List<Long> members(Set<Long> running) {
    members.retainAll(running);
    nonMembers.retainAll(running);
    Map<Long, ProcFs.Stat> unknown = new HashMap<>();
    for (long pid : running) {
      if (!members.contains(pid) && !nonMembers.contains(pid)) {
        ProcFs.stat(pid)
            .filter(stat -> stat.started() >= started)
            .ifPresent(s -> unknown.put(pid, s));
        nonMembers.add(pid);
      }
    }
    unknown.forEach(
        (pid, stat) -> {
          if (stat.session() == leader.pid()
              || mark.filter(m -> ProcFs.hasVariable(pid, m)).isPresent()) {
            members.add(pid);
          }
        });
    for (boolean grew = true; grew; ) {
      grew = false;
      for (Map.Entry<Long, ProcFs.Stat> entry : unknown.entrySet()) {
        grew |= members.contains(entry.getValue().parent()) && members.add(entry.getKey());
      }
    }
    nonMembers.removeAll(members);
    lastSeen = List.copyOf(members);
    return lastSeen;
  }

  /** Returns the CPU time of the members last seen. */
  @Override
  public long cpuNanos() {
    long ticks = 0;
    for (long pid : lastSeen) {
      ticks += ProcFs.stat(pid).map(ProcFs.Stat::cpu).orElse(0L);
    }
    return ticks * ProcFs.TICK_NANOS;
  }

  @Override
  public void pin(List<Integer> cores) {
    for (long pid : members(ProcFs.processes())) {
      ProcFs.threads(pid).forEach(thread -> Posix.pin(thread, cores));
    }
  }

  @Override
  public synchronized void kill() {
    if (killed) {
      return;
    }
    killed = true;
    // Stop the members first, so that they cannot fork, and their children can still be found
    // through them.
    Posix.signalGroup(leader.pid(), Signal.STOP);
    if (!Posix.LINUX) {
      leader.descendants().toList().forEach(ProcessHandle::destroyForcibly);
    }
    nonMembers.clear();
    Set<Long> hit = new HashSet<>();
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      List<Long> found = members(ProcFs.processes()).stream().filter(hit::add).toList();
      Posix.signalGroup(leader.pid(), Signal.KILL);
      leader.destroyForcibly();
      List<Long> others = found.stream().filter(pid -> pid != leader.pid()).toList();
      if (others.isEmpty()) {
        break;
      }
      others.forEach(pid -> ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly));
    }
  }
}
