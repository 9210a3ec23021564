package kingmaker.arena.bot.process;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The deadline of one playing thread, and the children that share its cores.
 *
 * <p>The thread calls {@link #begin}, blocks on the child's pipes, and calls {@link #end}. In
 * between, the watchdog pauses the other children and frees the thread once the time is up. An
 * answer that is in the pipe when the arena first sees that the time is up is on time.
 */
public final class DeadlineTimer {
  /** Pausing costs two signals a turn, so answers quicker than this go without. */
  private static final long PAUSE_AFTER = 1_000_000;

  /** Only a stall needs the child's CPU time, and short turns are spared the reading of it. */
  private static final long SAMPLE_CPU_AFTER = 50_000_000;

  /** Gaps that add up to less only extend the deadline. From here on, the game is not sound. */
  private static final long STALL = 200_000_000;

  private final Supervisor supervisor;
  private final long thread = ProcFs.currentThread();
  private final List<ChildProcess> children = new ArrayList<>();
  private List<ChildProcess> neverPaused = List.of();

  private @Nullable ChildProcess awaited;
  private long start;
  private long allowed;
  private long stalledAtStart;
  private long cpuAtStart;
  private boolean othersPaused;
  private boolean lastReadDone;
  private boolean stalled;
  private volatile boolean overdue;
  private volatile boolean cutOff;
  private volatile boolean calledOff;

  DeadlineTimer(Supervisor supervisor) {
    this.supervisor = supervisor;
  }

  synchronized void add(ChildProcess child) {
    children.add(child);
  }

  synchronized void remove(ChildProcess child) {
    children.remove(child);
  }

  /** Ends this watch's children, and any that it gets later. Any thread may call it. */
  public void callOff() {
    List<ChildProcess> all;
    synchronized (this) {
      calledOff = true;
      all = List.copyOf(children);
    }
    all.forEach(ChildProcess::kill);
    all.forEach(ChildProcess::end);
  }

  /** Returns whether this watch or the whole run was called off. Then no fault is a bot's own. */
  public boolean isCalledOff() {
    return calledOff || supervisor.isClosed();
  }

  /** Lets these children run while another is awaited. */
  public synchronized void neverPause(List<ChildProcess> pondering) {
    neverPaused = pondering;
    pondering.forEach(ChildProcess::resume);
  }

  /** Starts the clock on an answer from the child. */
  public synchronized void begin(ChildProcess child, long allowedNanos) {
    arm(child, allowedNanos);
    othersPaused = child.slow;
    if (othersPaused) {
      pauseOthers(child);
    }
    child.resume();
    start = System.nanoTime();
    stalledAtStart = supervisor.stallDetector().stalledBy(start);
  }

  /**
   * Guards a write that needs no answer, and is likely not to block. Ends with {@link #release}.
   */
  public synchronized void guard(ChildProcess child, long allowedNanos) {
    arm(child, allowedNanos);
    child.resume();
    othersPaused = true; // Nobody is thinking, and the others may have a last message to read.

    start = System.nanoTime();
    stalledAtStart = supervisor.stallDetector().stalledBy(start);
  }

  /** Stops the clock, and returns the nanoseconds to charge: none of the arena's own pauses. */
  public long end() {
    long now = System.nanoTime();
    StallDetector stallDetector = supervisor.stallDetector();
    synchronized (this) {
      if (awaited != null) {
        awaited.slow = now - start >= PAUSE_AFTER;
      }
      awaited = null;
      return Math.max(0, now - start - Math.max(0, stallDetector.pausedSince(stalledAtStart, now)));
    }
  }

  public synchronized void release() {
    awaited = null;
  }

  /** Returns whether the last wait ended with the child's pipes being closed. */
  public boolean wasCutOff() {
    return cutOff;
  }

  /** Returns whether the last wait ran out because the machine stalled, not through the child. */
  public synchronized boolean stalled() {
    return stalled;
  }

  /** Once the time is up, allows one more read, and only of what is waiting already. */
  boolean mayRead() {
    if (!overdue) {
      return true;
    }
    synchronized (this) {
      boolean may = !lastReadDone && awaited != null && awaited.hasOutput();
      lastReadDone = true;
      return may;
    }
  }

  /** The watchdog's look at this thread. */
  synchronized void check(StallDetector stallDetector) {
    ChildProcess child = awaited;
    long elapsed = stallDetector.last() - start;
    if (child == null || cutOff || elapsed < PAUSE_AFTER) {
      return;
    }
    if (!othersPaused) {
      othersPaused = true;
      pauseOthers(child);
    }
    if (cpuAtStart < 0 && elapsed >= SAMPLE_CPU_AFTER) {
      cpuAtStart = child.cpuNanos();
    }
    if (overdue) {
      if (child.blocks(thread)) {
        cutOff = true;
        child.pause(); // It must not keep the core from the thread that is to end it.
        child.cutOff();
      }
    } else if (elapsed > allowed) {
      long gaps = stallDetector.stalled() - stalledAtStart;
      stalled = gaps >= STALL && child.cpuNanos() - cpuAtStart <= allowed + ProcFs.TICK_NANOS;
      overdue = gaps >= STALL || elapsed - gaps > allowed;
    }
  }

  private void arm(ChildProcess child, long allowedNanos) {
    awaited = child;
    allowed = allowedNanos;
    cpuAtStart = -1;
    if (overdue) {
      overdue = false;
      cutOff = false;
      lastReadDone = false;
      stalled = false;
    }
  }

  private void pauseOthers(ChildProcess running) {
    for (ChildProcess child : children) {
      if (child != running && !neverPaused.contains(child)) {
        child.pause();
      }
    }
  }
}
