package kingmaker.arena.bot.process;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.slf4j.LoggerFactory;

/**
 * A process tree on Windows. Whatever a member starts joins the job, and Windows kills the job when
 * the arena ends in any way. Parent ids cannot do this: Windows keeps a dead parent's id, and soon
 * gives it to another process.
 */
final class JobObject implements ProcessTree {
  private static final int PROCESS_TERMINATE = 0x1;
  private static final int PROCESS_SET_QUOTA = 0x100;
  private static final int KILL_ON_JOB_CLOSE = 0x2000;

  /** Without this, a crashed bot waits in an error dialog until its time is up. */
  private static final int DIE_ON_UNHANDLED_EXCEPTION = 0x400;

  // JOBOBJECT_EXTENDED_LIMIT_INFORMATION: its kind, its length in longs, and the long with flags.
  private static final int LIMITS = 9;
  private static final int LIMITS_LENGTH = 18;
  private static final int FLAGS_AT = 2;

  // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION begins with user and kernel time, in units of 100 ns.
  private static final int ACCOUNTING = 1;
  private static final int ACCOUNTING_LENGTH = 6;
  private static final long TIME_UNIT_NANOS = 100;

  private final ProcessHandle leader;

  /** 0 once it is killed, or if no job could be made. */
  private long job;

  private boolean killed;

  JobObject(ProcessHandle leader) {
    this.leader = leader;
    job = create();
    if (job != 0) {
      add(leader);
    }
  }

  /** Nothing lists processes here, so this is only ever the leader or nobody. */
  @Override
  public List<Long> members(Set<Long> running) {
    return running.contains(leader.pid()) ? List.of(leader.pid()) : List.of();
  }

  @Override
  public synchronized long cpuNanos() {
    long[] used = new long[ACCOUNTING_LENGTH];
    return job != 0 && Kernel32.QueryInformationJobObject(job, ACCOUNTING, used, size(used), 0)
        ? (used[0] + used[1]) * TIME_UNIT_NANOS
        : 0;
  }

  /** Games are not pinned on Windows. */
  @Override
  public void pin(List<Integer> cores) {}

  @Override
  public synchronized void kill() {
    if (killed) {
      return;
    }
    killed = true;
    if (job != 0) {
      Kernel32.TerminateJobObject(job, 1);
      Kernel32.CloseHandle(job);
      job = 0;
    }
    // In case it could not join the job. A handle checks the start time, so this hits no other.
    leader.destroyForcibly();
  }

  private static long create() {
    long job = Kernel32.isLoaded() ? Kernel32.CreateJobObjectW(0, 0) : 0;
    long[] limits = new long[LIMITS_LENGTH];
    limits[FLAGS_AT] = KILL_ON_JOB_CLOSE | DIE_ON_UNHANDLED_EXCEPTION;
    if (job == 0 || !Kernel32.SetInformationJobObject(job, LIMITS, limits, size(limits))) {
      LoggerFactory.getLogger(JobObject.class).warn("What a bot starts may outlive it");
    }
    return job;
  }

  /**
   * Adds a process, and the children that it had already: Java cannot start a process suspended. A
   * process that is older than its supposed parent belongs to an earlier owner of that id.
   */
  private void add(ProcessHandle process) {
    long handle =
        Kernel32.OpenProcess(PROCESS_SET_QUOTA | PROCESS_TERMINATE, false, (int) process.pid());
    if (handle == 0) {
      return;
    }
    try {
      // The open handle reserves the id. So if the process is alive now, the handle is its own.
      if (process.isAlive()) {
        Kernel32.AssignProcessToJobObject(job, handle);
        process.children().filter(child -> !mayBeOlder(child, process)).forEach(this::add);
      }
    } finally {
      Kernel32.CloseHandle(handle);
    }
  }

  private static boolean mayBeOlder(ProcessHandle child, ProcessHandle parent) {
    Optional<Instant> childStart = child.info().startInstant();
    Optional<Instant> parentStart = parent.info().startInstant();
    return childStart.isEmpty()
        || parentStart.isEmpty()
        || childStart.get().isBefore(parentStart.get());
  }

  private static int size(long[] structure) {
    return structure.length * Long.BYTES;
  }
}
