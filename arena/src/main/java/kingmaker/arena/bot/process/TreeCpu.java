package kingmaker.arena.bot.process;

import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;

/**
 * The CPU time of a changing set of processes. Each counts from when it was found, so the total
 * neither jumps when a process is found nor falls when one ends.
 */
final class TreeCpu {
  private final Map<Long, Long> lastRead = new HashMap<>();
  private long total;

  TreeCpu(long leader) {
    lastRead.put(leader, 0L);
  }

  synchronized void follow(List<Long> pids) {
    for (long pid : pids) {
      if (!lastRead.containsKey(pid)) {
        lastRead.put(pid, ProcFs.cpuNanos(pid));
      }
    }
    if (lastRead.size() > pids.size()) {
      lastRead.keySet().retainAll(pids);
    }
  }

  synchronized long nanos() {
    for (Iterator<Map.Entry<Long, Long>> all = lastRead.entrySet().iterator(); all.hasNext(); ) {
      Map.Entry<Long, Long> process = all.next();
      long now = ProcFs.cpuNanos(process.getKey());
      if (now < 0) {
        all.remove();
      } else {
        total += Math.max(0, now - process.setValue(now));
      }
    }
    return total;
  }
}
