package kingmaker.arena.bot.process;

import java.io.IOException;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiFunction;

/**
 * Copies of one stateless {@link LineProcess}, which any thread may ask.
 *
 * <p>A thread is served by a process on its own cores. So a game's thread wakes no other core, and
 * takes no time from the bots of other games.
 *
 * <p>Time is counted in ticks of a watchdog thread, so a suspended machine makes no answer late.
 */
public final class LineProcessPool {
  private static final Duration TICK = Duration.ofMillis(100);
  private static final long IDLE_TICKS = Duration.ofMinutes(5).dividedBy(TICK);

  /** Every running process of every pool, with its group. */
  private static final Map<LineProcess, Group> RUNNING = new ConcurrentHashMap<>();

  private static final AtomicBoolean WATCHING = new AtomicBoolean();

  /** Starts one more process. */
  @FunctionalInterface
  public interface Launcher {
    LineProcess launch() throws IOException;
  }

  /** The processes on one set of cores. */
  private static final class Group {
    final Deque<LineProcess> idle = new ConcurrentLinkedDeque<>();
    final Semaphore places;
    volatile boolean used;

    Group(List<Integer> cores) {
      int count = cores.isEmpty() ? Runtime.getRuntime().availableProcessors() : cores.size();
      places = new Semaphore(count + 1);
    }
  }

  private final Launcher launcher;
  private final long timeoutTicks;
  private final long firstTimeoutTicks;
  private final Map<List<Integer>, Group> groups = new ConcurrentHashMap<>();

  /** {@code firstTimeout} is for a process's first answer, and so includes its start. */
  public LineProcessPool(Launcher launcher, Duration timeout, Duration firstTimeout) {
    this.launcher = launcher;
    timeoutTicks = timeout.dividedBy(TICK) + 1;
    firstTimeoutTicks = firstTimeout.dividedBy(TICK) + 1;
    if (!WATCHING.getAndSet(true)) {
      Threads.daemon("line-watchdog", LineProcessPool::watch);
    }
  }

  /** Ends the processes of all pools that nobody is waiting for. A pool starts more if needed. */
  public static void endIdle() {
    RUNNING.values().forEach(LineProcessPool::endIdleOf);
  }

  /**
   * Sends a line, and returns what {@code reader} makes of the answer. If that throws, the process
   * is not used again.
   */
  public <T> T ask(String line, BiFunction<String, LineProcess, T> reader)
      throws IOException, LineProcess.NoAnswer {
    Group group = groups.computeIfAbsent(Posix.coresOfThisThread(), Group::new);
    group.places.acquireUninterruptibly();
    try {
      group.used = true;
      LineProcess process = borrow(group);
      boolean reusable = false;
      try {
        long allowed = process.isNew() ? firstTimeoutTicks : timeoutTicks;
        T answer = reader.apply(process.ask(line, allowed), process);
        reusable = true;
        return answer;
      } finally {
        if (reusable) {
          group.idle.push(process);
        } else {
          end(process);
        }
      }
    } finally {
      group.places.release();
    }
  }

  private LineProcess borrow(Group group) throws IOException {
    for (LineProcess kept; (kept = group.idle.poll()) != null; ) {
      if (kept.isAlive()) {
        return kept;
      }
      end(kept);
    }
    LineProcess process = launcher.launch();
    RUNNING.put(process, group);
    return process;
  }

  private static void end(LineProcess process) {
    RUNNING.remove(process);
    process.end();
  }

  private static void endIdleOf(Group group) {
    for (LineProcess idle; (idle = group.idle.poll()) != null; ) {
      end(idle);
    }
  }

  private static void watch() {
    for (long tick = 1; ; tick++) {
      LockSupport.parkNanos(TICK.toNanos());
      RUNNING.keySet().forEach(LineProcess::tick);
      if (tick % IDLE_TICKS == 0) {
        for (Group group : RUNNING.values().stream().distinct().toList()) {
          if (!group.used) {
            endIdleOf(group);
          }
          group.used = false;
        }
      }
    }
  }
}
