package kingmaker.arena.server.ladder;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/**
 * Takes jobs from a queue fairly: the team that was served longest ago first, one job at a time.
 */
final class FairQueue<T> {
  private final ToLongFunction<T> teamOf;
  private final Map<Long, Long> lastServed = new HashMap<>();
  private final Set<Long> busy = new HashSet<>();
  private long served;

  FairQueue(ToLongFunction<T> teamOf) {
    this.teamOf = teamOf;
  }

  /**
   * Does the job whose turn it is, and returns whether there was one.
   *
   * @param waiting reads the jobs, the oldest first. A job leaves that list before its work returns
   */
  boolean serve(Supplier<Stream<T>> waiting, Consumer<T> work) {
    Optional<T> job = take(waiting);
    try {
      job.ifPresent(work);
    } finally {
      job.ifPresent(this::release);
    }
    return job.isPresent();
  }

  private synchronized Optional<T> take(Supplier<Stream<T>> waiting) {
    Optional<T> next =
        waiting
            .get()
            .filter(job -> !busy.contains(teamOf.applyAsLong(job)))
            .sorted(
                Comparator.comparing(job -> lastServed.getOrDefault(teamOf.applyAsLong(job), 0L)))
            .findFirst();
    next.ifPresent(job -> busy.add(teamOf.applyAsLong(job)));
    return next;
  }

  private synchronized void release(T job) {
    busy.remove(teamOf.applyAsLong(job));
    lastServed.put(teamOf.applyAsLong(job), ++served);
  }
}
