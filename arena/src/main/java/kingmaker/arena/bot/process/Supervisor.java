package kingmaker.arena.bot.process;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/**
 * Owns every child of a run. Its watchdog thread enforces all deadlines, and a second thread the
 * limits. Closing it, from any thread, kills whatever still runs.
 */
public final class Supervisor implements AutoCloseable {
  private static final long MEASURE_EVERY = TimeUnit.MILLISECONDS.toNanos(25);

  private static final int PASSES_PER_FULL = 20;

  private static final long FOLLOW_EVERY = TimeUnit.MILLISECONDS.toNanos(500);

  private final OperatingSystem system;
  private final ResourceLimits limits;
  private final List<DeadlineTimer> timers = new CopyOnWriteArrayList<>();
  private final Set<ChildProcess> children = ConcurrentHashMap.newKeySet();
  private volatile StallDetector stallDetector;
  private volatile boolean closed;

  private Supervisor(ResourceLimits limits, OperatingSystem system) {
    this.system = system;
    this.limits = limits;
    stallDetector = StallDetector.first(System.nanoTime(), system.longestTick());
  }

  /** Call this from a thread that is not pinned, since the new threads inherit its cores. */
  public static Supervisor start(ResourceLimits limits) {
    return start(limits, OperatingSystem.current());
  }

  static Supervisor start(ResourceLimits limits, OperatingSystem system) {
    Supervisor supervisor = new Supervisor(limits, system);
    Threads.daemon("watchdog", supervisor::watchDeadlines);
    if (ResourceLimits.canBeEnforced()) {
      Threads.daemon("trees", supervisor::watchTrees);
    }
    return supervisor;
  }

  /** Returns whether waiting children can be paused on this system. */
  public static boolean canPause() {
    return Posix.canSignal() && OrphanReaper.isRunning();
  }

  /** Returns a deadline timer for the calling thread. */
  public DeadlineTimer newTimer() {
    DeadlineTimer timer = new DeadlineTimer(this);
    timers.add(timer);
    return timer;
  }

  public void dismiss(DeadlineTimer timer) {
    timers.remove(timer);
  }

  /** Launches a program on the calling thread's cores. */
  public ChildProcess launch(Program program, DeadlineTimer timer) throws IOException {
    ChildProcess child = ChildProcess.start(program, limits, system);
    children.add(child);
    timer.add(child);
    if (timer.isCancelled()) {
      child.end();
    }
    return child;
  }

  /** Kills a child with all that it started. Its log is then complete. */
  public void end(ChildProcess child, DeadlineTimer timer) {
    timer.remove(child);
    child.end();
    children.remove(child);
  }

  boolean isClosed() {
    return closed;
  }

  @Override
  public void close() {
    closed = true;
    children.forEach(ChildProcess::kill);
    children.forEach(ChildProcess::end);
  }

  StallDetector stallDetector() {
    return stallDetector;
  }

  private void watchDeadlines() {
    while (!closed) {
      system.sleepOneTick();
      StallDetector now = stallDetector.next(System.nanoTime());
      stallDetector = now;
      for (DeadlineTimer timer : timers) {
        timer.check(now);
      }
    }
  }

  /**
   * Most passes leave out children that have long been paused, and list the machine's processes
   * only if one has started.
   */
  private void watchTrees() {
    Set<Long> running = Set.of();
    String newest = "";
    for (long pass = 0; !closed; pass++) {
      LockSupport.parkNanos(limits.any() ? MEASURE_EVERY : FOLLOW_EVERY);
      boolean full = !limits.any() || pass % PASSES_PER_FULL == 0;
      // Taken before the list, so that no child is measured with a list older than itself.
      List<ChildProcess> measured = List.copyOf(children);
      String newestNow = ProcFs.newestProcess();
      if (full || newestNow.isEmpty() || !newestNow.equals(newest)) {
        newest = newestNow;
        running = ProcFs.processes();
      }
      for (ChildProcess child : measured) {
        child.checkPause();
        if (full || !child.pausedCpu().isAtRest()) {
          measure(child, running);
        }
      }
    }
  }

  private void measure(ChildProcess child, Set<Long> running) {
    if (limits.any()) {
      child.checkLimits(running);
    }
    if (!limits.sandboxed()) {
      child.followGroups(running);
    }
  }
}
