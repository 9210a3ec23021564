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
 *
 * <p>A child is not charged for pauses of the arena, nor for CPU time that paused children use.
 * Both extend its deadline.
 */
public final class DeadlineTimer {
  /**
   * Pausing costs two signals a turn, so other bots are paused only after this many nanoseconds.
   */
  private static final long PAUSE_AFTER = 1_000_000;

  /** The child's CPU time is needed only after a stall, so it is read only in longer turns. */
  private static final long SAMPLE_CPU_AFTER = 50_000_000;

  /** How often the watchdog reads the CPU time of paused children during a turn. */
  private static final long SAMPLE_OTHERS_EVERY = 20_000_000;

  /** Pauses of the arena that add up to this in one turn show that the machine is overloaded. */
  private static final long OVERLOAD = 200_000_000;

  /** The longest wait for a paused child to stop. What it uses later is still not charged. */
  private static final long STOP_WAIT_MS = 2000;

  private final Supervisor supervisor;
  private final long thread = ProcFs.currentThread();
  private final List<ChildProcess> children = new ArrayList<>();
  private List<ChildProcess> neverPaused = List.of();

  private @Nullable ChildProcess awaited;
  private long start;
  private long allowed;
  private long stalledAtStart;
  private boolean cpuSampled;
  private long cpuAtStart;
  private long usedByOthers;
  private long othersSampledAt;
  private boolean othersPaused;
  private boolean lastReadDone;
  private volatile boolean anySlowToStop;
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
    anySlowToStop = anySlowToStop && children.stream().anyMatch(c -> c.pausedCpu().isSlowToStop());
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

  /** Pauses every child until it is next sent a message. */
  public synchronized void pauseAll() {
    neverPaused = List.of();
    children.forEach(ChildProcess::pause);
  }

  /** Starts the clock on an answer from the child. */
  public void begin(ChildProcess child, long allowedNanos) {
    if (anySlowToStop) {
      child.checkPause();
      awaitOthersStopped(child);
    }
    startClock(child, allowedNanos);
  }

  private synchronized void startClock(ChildProcess child, long allowedNanos) {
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
   * pauses and what paused children used.
   */
  public long end() {
    long now = System.nanoTime();
    StallDetector stallDetector = supervisor.stallDetector();
    synchronized (this) {
      if (awaited != null) {
        awaited.slow = now - start >= PAUSE_AFTER;
      }
      awaited = null;
      if (othersPaused && !overdue) {
        sampleOthers();
      }
      long pauses = Math.max(0, stallDetector.pausedSince(stalledAtStart, now));
      return Math.max(0, now - start - pauses - usedByOthers);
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
    if (!overdue) {
      overdue = isTimeUp(child, elapsed, stallDetector.stalled() - stalledAtStart);
    }
    if (overdue && child.blocks(thread)) {
      cutOff = true;
      // Pause the child, so that it does not take the core from the thread that must kill it.
      child.pause();
      child.cutOff();
    }
  }

  /** {@code gaps} is how much of the elapsed time the arena was paused for. */
  private boolean isTimeUp(ChildProcess child, long elapsed, long gaps) {
    if (elapsed - othersSampledAt >= SAMPLE_OTHERS_EVERY
        || elapsed - gaps - usedByOthers > allowed) {
      othersSampledAt = elapsed;
      sampleOthers();
    }
    long charged = elapsed - gaps - usedByOthers;
    if (!cpuSampled && elapsed >= SAMPLE_CPU_AFTER) {
      cpuSampled = true;
      cpuAtStart = child.cpuNanosPerCore() - Math.max(0, charged);
    }
    if (gaps < OVERLOAD || elapsed <= allowed) {
      return charged > allowed;
    }
    // The child may have run during the gaps, or may have waited for a core between them.
    boolean hadItsCpu = child.cpuNanosPerCore() - cpuAtStart > allowed + ProcFs.TICK_NANOS;
    return hadItsCpu || (charged > allowed && !child.isRunnable());
  }

  private void sampleOthers() {
    for (ChildProcess child : children) {
      usedByOthers += child.pausedCpu().take();
      if (child.pausedCpu().isSlowToStop()) {
        anySlowToStop = true;
      }
    }
  }

  /**
   * Pauses the children that are known to be slow to stop, and waits for them. A bot that watches
   * the wall clock would otherwise think less, even though it is charged less.
   */
  private void awaitOthersStopped(ChildProcess next) {
    List<ChildProcess> others = new ArrayList<>();
    synchronized (this) {
      for (ChildProcess child : children) {
        if (child != next && child.pausedCpu().isSlowToStop() && !neverPaused.contains(child)) {
          child.pause();
          others.add(child);
        }
      }
    }
    others.forEach(child -> Threads.await(child::hasStopped, STOP_WAIT_MS));
  }

  private void arm(ChildProcess child, long allowedNanos) {
    awaited = child;
    allowed = allowedNanos;
    cpuSampled = false;
    usedByOthers = 0;
    othersSampledAt = 0;
    if (overdue) {
      overdue = false;
      cutOff = false;
      lastReadDone = false;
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
