package kingmaker.arena.bot.process;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.LongFunction;

/**
 * Caches what was read from /proc about each process. A process must run to take memory, and its
 * CPU time is far cheaper to read, so an entry is kept until the process has run. Not thread-safe.
 */
final class ProcessCache<T> {
  /** Being paused and resumed takes a process much less CPU time than this. */
  private static final long LEAST_CPU = TimeUnit.MILLISECONDS.toNanos(1);

  private record Cached<T>(T value, long readAt, long cpu) {}

  private final LongFunction<T> read;
  private final long leastAge;
  private final long mostAge;
  private Map<Long, Cached<T>> entries = Map.of();

  /**
   * Makes an empty cache.
   *
   * @param leastAge how long an entry is kept even if its process runs
   * @param mostAge how long it is kept at most, since a process can be given memory by another
   */
  ProcessCache(LongFunction<T> read, Duration leastAge, Duration mostAge) {
    this.read = read;
    this.leastAge = leastAge.toNanos();
    this.mostAge = mostAge.toNanos();
  }

  /** Returns the values for these processes, and forgets all others. */
  List<T> get(List<Long> pids) {
    long now = System.nanoTime();
    Map<Long, Cached<T>> kept = new HashMap<>();
    List<T> values = new ArrayList<>();
    for (long pid : pids) {
      Cached<T> entry = entries.get(pid);
      if (entry == null || isStale(pid, entry, now)) {
        long cpu = ProcFs.cpuNanos(pid);
        entry = new Cached<>(read.apply(pid), now, cpu);
      }
      kept.put(pid, entry);
      values.add(entry.value());
    }
    entries = kept;
    return values;
  }

  void clear() {
    entries = Map.of();
  }

  private boolean isStale(long pid, Cached<T> entry, long now) {
    long age = now - entry.readAt();
    return age >= mostAge
        || (age >= leastAge && Math.abs(ProcFs.cpuNanos(pid) - entry.cpu()) >= LEAST_CPU);
  }
}
