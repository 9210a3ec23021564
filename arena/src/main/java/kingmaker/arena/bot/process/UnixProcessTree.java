package kingmaker.arena.bot.process;

import java.util.ArrayList;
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
  private final TreeCpu cpu;
  private Set<Long> lastRunning = Set.of();
  private List<Long> lastFound = List.of();
  private boolean killed;

  UnixProcessTree(ProcessHandle leader, Optional<String> mark) {
    this.leader = leader;
    this.mark = mark;
    started = ProcFs.stat(leader.pid()).map(ProcFs.Stat::started).orElse(0L);
    members.add(leader.pid());
    cpu = new TreeCpu(leader.pid());
  }

  /** Each process is examined only once. */
  @Override
  @SuppressWarnings("ReferenceEquality") // Comparing the contents would cost as much as the work.
  public synchronized List<Long> members(Set<Long> running) {
    if (running == lastRunning) {
      return lastFound;
    }
    lastRunning = running;
    members.retainAll(running);
    nonMembers.retainAll(running);
    Map<Long, ProcFs.Stat> unknown = new HashMap<>();
    for (long pid : running) {
      if (!members.contains(pid) && !nonMembers.contains(pid)) {
        nonMembers.add(pid);
        ProcFs.Stat stat = ProcFs.stat(pid).orElse(null);
        if (stat == null || stat.started() < started) {
          continue;
        }
        if (stat.session() == leader.pid()
            || (mark.isPresent() && ProcFs.hasVariable(pid, mark.get()))) {
          members.add(pid);
        } else {
          unknown.put(pid, stat);
        }
      }
    }
    for (boolean grew = true; grew; ) {
      grew = false;
      for (Map.Entry<Long, ProcFs.Stat> entry : unknown.entrySet()) {
        grew |= members.contains(entry.getValue().parent()) && members.add(entry.getKey());
      }
    }
    nonMembers.removeAll(members);
    lastFound = List.copyOf(members);
    cpu.follow(lastFound);
    return lastFound;
  }

  @Override
  public long cpuNanos() {
    return cpu.nanos();
  }

  @Override
  public boolean isRunnable() {
    return members(ProcFs.processes()).stream()
        .anyMatch(pid -> ProcFs.threads(pid).stream().anyMatch(ProcFs::isRunnable));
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
    // Examining every process takes milliseconds, so begin with those that have a later id.
    Set<Long> likely = new HashSet<>();
    for (long pid : ProcFs.processes()) {
      if (pid > leader.pid() || members.contains(pid)) {
        likely.add(pid);
      }
    }
    Set<Long> hit = new HashSet<>(Set.of(leader.pid()));
    killMembers(likely, hit);
    nonMembers.clear();
    for (int sweep = 0; sweep < MOST_SWEEPS; sweep++) {
      if (!killMembers(ProcFs.processes(), hit)) {
        break;
      }
    }
  }

  /** Kills the members among these processes, and returns whether any was not yet {@code hit}. */
  private boolean killMembers(Set<Long> running, Set<Long> hit) {
    List<Long> found = new ArrayList<>(members(running));
    found.removeAll(hit);
    hit.addAll(found);
    Posix.signalGroup(leader.pid(), Signal.KILL);
    leader.destroyForcibly();
    for (long pid : found) {
      ProcessHandle.of(pid).ifPresent(ProcessHandle::destroyForcibly);
    }
    return !found.isEmpty();
  }
}
