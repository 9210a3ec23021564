package kingmaker.arena.bot.process;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The total usage of some processes. */
record TreeUsage(List<ProcessUsage> processes) {
  static TreeUsage of(List<Long> pids) {
    return new TreeUsage(pids.stream().map(ProcessUsage::of).toList());
  }

  /** Measures again, dividing each page among the processes that share it. */
  TreeUsage apportioned() {
    return new TreeUsage(processes.stream().map(ProcessUsage::apportioned).toList());
  }

  /** Returns one live thread of each process. */
  List<Long> tasks() {
    return processes.stream().map(ProcessUsage::task).toList();
  }

  long threads() {
    return processes.stream().mapToLong(ProcessUsage::threads).sum();
  }

  long privateKib() {
    return processes.stream().mapToLong(ProcessUsage::privateKib).sum();
  }

  /** {@code sharedObjectsKib} is what {@link SharedMemory} found. */
  long totalKib(long sharedObjectsKib) {
    long resident = processes.stream().mapToLong(ProcessUsage::sharedKib).sum();
    return privateKib() + Math.max(resident, sharedObjectsKib);
  }

  /** Returns an upper bound on the memory that was taken since an earlier measurement. */
  long mostGrowthKib(TreeUsage earlier) {
    Map<Long, ProcessUsage> before = new HashMap<>();
    earlier.processes.forEach(process -> before.put(process.task(), process));
    long growth = 0;
    for (ProcessUsage process : processes) {
      ProcessUsage was = before.remove(process.task());
      growth +=
          was == null ? process.privateKib() + process.sharedKib() : process.mostGrowthKib(was);
    }
    // A process that has ended may have left new pages to the others, with its faults uncounted.
    return growth + new TreeUsage(List.copyOf(before.values())).totalKib(0);
  }
}
