package kingmaker.arena.bot.process;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import kingmaker.arena.util.input.FailedException;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A running program with its pipes, its log and whatever it started. One thread reads and writes;
 * any thread may pause or kill it.
 */
public final class ChildProcess {
  private static final String MARK = "KINGMAKER_PROCESS";
  private static final AtomicLong LAUNCHES = new AtomicLong();
  private static final long EXIT_WAIT_MS = 2000;

  private final OperatingSystem system;
  private final Process process;
  private final ProcessTree tree;
  private final ProcessPauser pauser;
  private final PausedCpu pausedCpu;

  /** It inherits the cores of the thread that launches it. */
  private final int coreCount = Runtime.getRuntime().availableProcessors();

  private final ResourceLimits limits;
  private final WritableByteChannel stdin;
  private final OutputPipe stdout;
  private final BoundedLog log = new BoundedLog();
  private final PipeDrainer stderr;

  /** A counter that is odd while the owning thread is in a read or a write. */
  private volatile long calls;

  private volatile boolean writing;
  private volatile boolean killed;
  private volatile boolean killedToUnblock;
  private volatile @Nullable String breach;
  private volatile ResourceMeter meter;
  private volatile boolean exited;

  private List<Integer> cores = List.of();

  /**
   * Whether its last answer took long enough for other bots to be paused. Set by its {@link
   * DeadlineTimer}.
   */
  boolean slow;

  private ChildProcess(
      LaunchedProcess launch, String mark, ResourceLimits limits, OperatingSystem system) {
    this.system = system;
    this.limits = limits;
    meter = new ResourceMeter(limits, List.of(), null);
    process = launch.process();
    tree = system.track(process.toHandle(), Optional.of(MARK + "=" + mark));
    pausedCpu = new PausedCpu(tree);
    pauser = new ProcessPauser(process.pid(), pausedCpu);
    stdin = launch.pipes().stdin();
    stdout = system.shareable(launch.pipes().stdout());
    stderr = new PipeDrainer(system.shareable(launch.pipes().stderr()), log);
  }

  static ChildProcess start(Program program, ResourceLimits limits) throws IOException {
    return start(program, limits, OperatingSystem.current());
  }

  static ChildProcess start(Program program, ResourceLimits limits, OperatingSystem system)
      throws IOException {
    if (limits.sandboxed() != program.sandboxed()) {
      throw new IllegalStateException("a program and its limits disagree about the sandbox");
    }
    String mark = ProcessHandle.current().pid() + "-" + LAUNCHES.incrementAndGet();
    OrphanReaper.ensureStarted();
    ChildProcess child =
        new ChildProcess(LaunchedProcess.of(program, Map.of(MARK, mark)), mark, limits, system);

    // Kill the tree on exit: an orphan that holds stdout open would block the reader for ever.
    var unused = child.process.onExit().thenRun(child::kill);
    if (program.sandboxed()) {
      child.enterSandbox();
    }
    return child;
  }

  /**
   * Completes the sandbox handshake. If the sandbox fails, the run ends, so that the bot is never
   * blamed.
   */
  private void enterSandbox() {
    try {
      meter = SandboxHandshake.pass(this, tree, limits);
    } catch (IOException e) {
      end();
      String said = log.text().strip();
      throw new FailedException(
          "the sandbox did not start: " + (said.isEmpty() ? e.getMessage() : said), e);
    }
  }

  long pid() {
    return process.pid();
  }

  public BoundedLog log() {
    return log;
  }

  /** Returns the log since the last call, with all that the program has written by now. */
  public String takeLog() {
    stderr.settle();
    return log.take();
  }

  /** Writes all the bytes, and returns false if the program no longer reads them. */
  public boolean write(ByteBuffer bytes) {
    writing = true;
    count();
    try {
      while (bytes.hasRemaining()) {
        stdin.write(bytes);
      }
      return true;
    } catch (IOException e) {
      return false;
    } finally {
      count();
      writing = false;
    }
  }

  /** Blocks until there is output, and returns false at its end. */
  boolean read(ByteBuffer into) {
    count();
    try {
      return stdout.read(into);
    } catch (IOException closed) {
      return false;
    } finally {
      count();
    }
  }

  @SuppressWarnings("NonAtomicVolatileUpdate") // Only the owning thread writes.
  private void count() {
    calls++;
  }

  boolean hasOutput() {
    return stdout.hasData();
  }

  /** Returns whether the owning thread is blocked in a read or write, waiting for the program. */
  boolean blocks(long thread) {
    long call = calls;
    return call % 2 == 1
        && (writing || !hasOutput())
        && !ProcFs.isRunnable(thread)
        && calls == call;
  }

  public boolean isAlive() {
    return !killed && process.isAlive();
  }

  /** Returns whether the program still runs, or did until it was cut off at its deadline. */
  public boolean outlivedDeadline() {
    return isAlive() || killedToUnblock;
  }

  /** Returns the exit status, waiting for it a little while. */
  public OptionalInt exitStatus(long waitMillis) {
    return Threads.await(() -> !process.isAlive(), waitMillis)
        ? OptionalInt.of(process.exitValue())
        : OptionalInt.empty();
  }

  /** Returns the resource limit that caused the program's death, if any. */
  public Optional<String> breach() {
    return Optional.ofNullable(breach);
  }

  /** Measures the tree now, and kills it if it is over a limit. */
  public void checkLimits() {
    if (limits.any()) {
      measure(ProcFs.processes(), true);
    }
  }

  /** Returns whether the tree uses more than half of what some limit allows. */
  public boolean usesOverHalfOfALimit() {
    return limits.any()
        && ResourceLimits.canBeEnforced()
        && meter.isOverHalf(tree.members(ProcFs.processes()));
  }

  void checkLimits(Set<Long> running) {
    measure(running, false);
  }

  private void measure(Set<Long> running, boolean closely) {
    if (!killed) {
      Optional<String> found = meter.breach(tree.members(running), closely);
      if (found.isPresent()) {
        breach = found.get();
        kill();
      }
    }
  }

  /** Returns the CPU time that the tree has used, divided by the number of its cores. */
  long cpuNanosPerCore() {
    return tree.cpuNanos() / coreCount;
  }

  boolean isRunnable() {
    return !killed && tree.isRunnable();
  }

  PausedCpu pausedCpu() {
    return pausedCpu;
  }

  /** Returns whether a paused program no longer runs. One that runs for too long is killed. */
  boolean hasStopped() {
    boolean stopped = !isRunnable();
    pausedCpu.take();
    checkPause();
    return stopped;
  }

  /** Kills the program if it has used too much CPU time in a pause. */
  void checkPause() {
    if (!killed && pausedCpu.wentOverLimit()) {
      breach = PausedCpu.BREACH;
      kill();
    }
  }

  /** Moves the program to these cores, unless it is there already. */
  public void pin(List<Integer> newCores) {
    if (!newCores.equals(cores)) {
      cores = newCores;
      tree.pin(newCores);
    }
  }

  /** Looks for children that have left the process group, so that they are paused too. */
  void followGroups(Set<Long> running) {
    // Without a session of its own, a bot shares its group with the arena.
    if (!killed && OrphanReaper.isRunning()) {
      Set<Long> groups = new HashSet<>();
      for (long pid : tree.members(running)) {
        if (pid != process.pid()) {
          ProcFs.stat(pid).ifPresent(stat -> groups.add(stat.group()));
        }
      }
      groups.remove(process.pid());
      pauser.follow(groups);
    }
  }

  void pause() {
    pauser.pause();
  }

  /** Resumes a paused program. It runs until it is paused for another bot's turn. */
  public void resume() {
    pauser.resume();
  }

  public void closeInput() {
    closeQuietly(stdin);
  }

  /** Unblocks a thread that is blocked on the pipes. Nothing can be read or written afterwards. */
  void cutOff() {
    if (!system.closingUnblocks() && isAlive()) {
      // A blocked call then ends only when the other end of the pipe closes.
      killedToUnblock = true;
      kill();
    }
    closeInput();
    closeQuietly(stdout);
  }

  /** Kills the whole tree. What it had written can still be read. */
  void kill() {
    boolean first;
    synchronized (this) {
      first = !killed;
      exited |= first && !process.isAlive();
      killed = true;
    }
    pauser.retire();
    tree.kill();
    if (first) {
      pauser.release();
    }
  }

  /** Kills the whole tree, waits for it, and frees the pipes. The log is then complete. */
  void end() {
    kill();
    exitStatus(EXIT_WAIT_MS);
    cutOff();
    stderr.finish();
    if (breach == null && exited && limits.any()) {
      breach =
          meter
              .breach(List.of(), false)
              .or(() -> meter.causeOfDeath(process.exitValue(), log.text()))
              .orElse(null);
    }
    meter.close();
  }

  static void closeQuietly(Closeable pipe) {
    try {
      pipe.close();
    } catch (IOException e) {
      LoggerFactory.getLogger(ChildProcess.class).debug("A pipe did not close", e);
    }
  }
}
