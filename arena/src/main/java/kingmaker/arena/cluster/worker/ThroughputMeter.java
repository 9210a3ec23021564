package kingmaker.arena.cluster.worker;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Counts a worker's games. Any thread may add some, and one thread asks for the rate. */
final class ThroughputMeter {
  private static final long MINUTE = TimeUnit.MINUTES.toNanos(1);

  /** Slow games are counted over longer than a minute, so that the figure does not jump to 0. */
  private static final long LONGEST_WINDOW = 10 * MINUTE;

  private static final int ENOUGH_GAMES = 20;

  private static final long LONGEST_BREAK = TimeUnit.SECONDS.toNanos(10);

  private record Mark(long nanos, long games) {}

  private final AtomicLong games = new AtomicLong();
  private final Deque<Mark> marks = new ArrayDeque<>();
  private long workedAt;

  void add(int count) {
    games.addAndGet(count);
  }

  long games() {
    return games.get();
  }

  /** Returns the recent games per minute. Time before the current period of work does not count. */
  double perMinute(long nanos, boolean working) {
    Mark now = new Mark(nanos, games());
    if (working || (!marks.isEmpty() && marks.getLast().games() < now.games())) {
      workedAt = nanos;
    } else if (marks.isEmpty()
        || nanos - workedAt > LONGEST_BREAK
        || marks.getFirst().games() == now.games()) {
      marks.clear();
    }
    marks.addLast(now);
    while (isOld(marks.getFirst(), now)) {
      marks.removeFirst();
    }
    Mark first = marks.getFirst();
    return (now.games() - first.games()) * (double) MINUTE / Math.max(1, nanos - first.nanos());
  }

  private static boolean isOld(Mark mark, Mark now) {
    boolean enough = now.games() - mark.games() > ENOUGH_GAMES;
    return now.nanos() - mark.nanos() > (enough ? MINUTE : LONGEST_WINDOW);
  }
}
