package kingmaker.arena.bot.process;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Enforces the deadlines of one game thread, and pauses the child processes that share its cores.
 *
 * <p>The thread calls {@link #begin}, blocks on the child's pipes, and calls {@link #end}. In
 * between, the watchdog thread pauses the other children, and unblocks the game thread once the
 * time is up. An answer counts as on time if it is already in the pipe when the arena first sees
 * that the time is up.
 */
public final class DeadlineTimer {
  /**
   * Pausing costs two signals a turn, so other bots are paused only after this many nanoseconds.
   */
  private static final long PAUSE_AFTER = 1_000_000;

  /**
   * The child's CPU time is needed only to detect a stall, so it is read only in turns longer than
   * this.
   */
  private static final long SAMPLE_CPU_AFTER = 50_000_000;

  /**
   * Pauses of the arena that add up to less than this only extend the deadline. Longer ones are a
   * stall, which makes the game unfair.
   */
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
  private volatile boolean cancelled;

  DeadlineTimer(Supervisor supervisor) {
    this.supervisor = supervisor;
  }

  synchronized void add(ChildProcess child) {
    children.add(child);
  }

  synchronized void remove(ChildProcess child) {
    children.remove(child);
  }

  /**
   * Cancels the game: kills this timer's children, including any added later. Any thread may call
   * it.
   */
  public void cancel() {
    List<ChildProcess> all;
    synchronized (this) {
      cancelled = true;
      all = List.copyOf(children);
    }
    all.forEach(ChildProcess::kill);
    all.forEach(ChildProcess::end);
  }

  /**
   * Returns whether this timer or the whole run was cancelled. If so, no failure is the bot's
   * fault.
   */
  public boolean isCancelled() {
    return cancelled || supervisor.isClosed();
  }

  /** Exempts these children from being paused during another child's turn. */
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
   * Sets a deadline for a write that needs no answer and is unlikely to block. Call {@link
   * #release} afterwards.
   */
  public synchronized void guard(ChildProcess child, long allowedNanos) {
    arm(child, allowedNanos);
    child.resume();
    // Pause nobody: no bot is thinking, and the others may have a last message to read.
    othersPaused = true;

    start = System.nanoTime();
    stalledAtStart = supervisor.stallDetector().stalledBy(start);
  }

  /**
   * Stops the clock, and returns the nanoseconds to charge to the bot, without the arena's own
   * pauses.
   */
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

  /**
   * Returns whether the last wait timed out because the machine stalled, and not because the child
   * was slow.
   */
  public synchronized boolean stalled() {
    return stalled;
  }

  /**
   * Returns whether to read again. Once the time is up, allows one more read, of data that has
   * already arrived.
   */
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

  /**
   * Called by the watchdog thread on each tick, to pause other children and enforce the deadline.
   */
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
        // Pause the child, so that it does not take the core from the thread that must kill it.
        child.pause();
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
