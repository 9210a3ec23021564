package kingmaker.arena.bot.process;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Measures one process tree against its limits. A breach is reported as a sentence for the bot's
 * author.
 */
final class ResourceMeter {
  private static final long THOROUGH_EVERY = TimeUnit.MILLISECONDS.toNanos(100);
  private static final long SPAWN_TIME = TimeUnit.MILLISECONDS.toNanos(10);
  private static final int FILE_TOO_LARGE = 128 + 25;
  private static final int LOG_TAIL_LENGTH = 8192;
  private static final Pattern HEAP_FULL =
      Pattern.compile(
          "OutOfMemoryError(: (Java heap|GC overhead|Cannot reserve)| thrown from)"
              + "|JavaScript heap out of memory");
  private static final Pattern FORK_REFUSED =
      Pattern.compile(
          "unable to create native thread|can't start new thread|Cannot fork|spawn \\S+ EAGAIN"
              + "|(?i:fork|thread|system_error)[\\s\\S]{0,200}Resource temporarily unavailable");
  private static final Pattern WRITE_REFUSED =
      Pattern.compile("No space left on device|ENOSPC|File too large");
  private static final String GROWTH = "Look for a table or cache that keeps growing.";
  private static final String TIDY =
      "Write less to " + SandboxHandshake.SCRATCH + ", and delete old files.";

  private final ResourceLimits limits;
  private final List<Long> sandbox;
  private final long sandboxKib;
  private final @Nullable ScratchSpace scratch;
  private final SharedMemory shared = new SharedMemory();
  private long lastThorough = System.nanoTime();

  /**
   * {@code sandbox} lists the sandbox's own processes. Only their growth counts against the limits.
   */
  ResourceMeter(ResourceLimits limits, List<Long> sandbox, @Nullable ScratchSpace scratch) {
    this.limits = limits;
    this.sandbox = sandbox;
    this.scratch = scratch;
    sandboxKib = Usage.of(sandbox).privateKib();
  }

  /**
   * Returns the limit that is exceeded, if any. Expensive measurements are made only now and then,
   * unless {@code closely} is set.
   */
  synchronized Optional<String> breach(List<Long> members, boolean closely) {
    List<Long> bots = members.stream().filter(pid -> !sandbox.contains(pid)).toList();
    if (bots.size() > limits.processes().orElse(Long.MAX_VALUE)) {
      return Optional.of(
          "it had %s processes, over the limit of %s. Start fewer, and wait for those that end."
              .formatted(bots.size(), limits.processes().getAsLong()));
    }
    if (scratch == null) {
      return limits.memoryMb().isEmpty() ? Optional.empty() : memory(Usage.of(bots), 0, 0);
    }
    if (scratch.kibibytes() > limits.scratchMb().orElseThrow() * 1024) {
      return Optional.of(
          "it had over the limit of %s MB in its scratch folder. %s"
              .formatted(limits.scratchMb().getAsLong(), TIDY));
    }
    boolean thorough = closely || System.nanoTime() - lastThorough >= THOROUGH_EVERY;
    Usage usage = Usage.of(thorough ? members : bots);
    long threads = usage.threads() - (thorough ? sandbox.size() : 0);
    if (threads > limits.threads()) {
      return Optional.of(
          "it had %s threads, over the limit of %s. Start fewer, and use them again."
              .formatted(threads, limits.threads()));
    }
    if (!thorough) {
      return memory(usage, 0, 0);
    }
    lastThorough = System.nanoTime();
    return memory(usage, shared.kibibytes(usage.tasks()), sandboxKib);
  }

  /** Returns the limit that killed a program, if its runtime or the kernel enforced one. */
  Optional<String> causeOfDeath(int status, String log) {
    String last = log.substring(Math.max(0, log.length() - LOG_TAIL_LENGTH));
    if (limits.memoryMb().isPresent() && HEAP_FULL.matcher(last).find()) {
      return Optional.of(
          "it ran out of heap under the limit of %s MB of memory. %s"
              .formatted(limits.memoryMb().getAsLong(), GROWTH));
    }
    if (scratch == null) {
      return Optional.empty();
    }
    if (last.contains(SandboxHandshake.TOO_MANY_PROCESSES)
        || (status != 0 && FORK_REFUSED.matcher(last).find())) {
      return Optional.of(
          "it went over the limit of %s processes or %s threads. Start fewer."
              .formatted(limits.processes().orElseThrow(), limits.threads()));
    }
    if (status == FILE_TOO_LARGE || (status != 0 && WRITE_REFUSED.matcher(last).find())) {
      return Optional.of(
          "a write went over the limit of %s MB of scratch space or %s MB of memory. %s"
              .formatted(limits.scratchMb().orElseThrow(), limits.memoryMb().orElseThrow(), TIDY));
    }
    return Optional.empty();
  }

  void close() {
    if (scratch != null) {
      scratch.close();
    }
  }

  private Optional<String> memory(Usage usage, long sharedKib, long freeKib) {
    long limit = limits.memoryMb().orElseThrow() * 1024;
    long used = usage.total(sharedKib) - freeKib;
    if (used > limit && usage.tasks().size() > 1) {
      used = usage.apportioned().total(sharedKib) - freeKib;
      if (used > limit) {
        // Until it loads its own program, a new process shows all of its parent's memory.
        LockSupport.parkNanos(SPAWN_TIME);
        Usage later = usage.apportioned();
        boolean ended = Usage.of(usage.tasks()).privateKib() <= freeKib;
        used = ended ? used : later.total(sharedKib) - freeKib;
      }
    }
    return used <= limit
        ? Optional.empty()
        : Optional.of(
            "it used %s MB of memory, over the limit of %s MB. %s"
                .formatted((used + 1023) / 1024, limit / 1024, GROWTH));
  }

  /** The total usage of some processes. {@code tasks} has one live thread of each. */
  private record Usage(List<Long> tasks, long threads, long privateKib, long sharedKib) {
    /** Measures quickly, but counts a page once for each process that shares it. */
    static Usage of(List<Long> pids) {
      List<Long> tasks = new ArrayList<>();
      long threads = 0;
      long privateKib = 0;
      long sharedKib = 0;
      for (long pid : pids) {
        long task = pid;
        String status = ProcFs.text(pid, "status");
        if (!status.contains("\nRssAnon:")) {
          // A process whose first thread has ended shows its memory only under the others.
          task = ProcFs.threads(pid).stream().filter(id -> id != pid).findAny().orElse(pid);
          status = ProcFs.text(task, "status");
        }
        tasks.add(task);
        threads += ProcFs.sum(status, "Threads");
        privateKib += ProcFs.sum(status, "RssAnon", "VmSwap", "VmPTE");
        sharedKib += ProcFs.sum(status, "RssShmem");
      }
      return new Usage(tasks, threads, privateKib, sharedKib);
    }

    /** Measures again, dividing each page among those that share it. */
    Usage apportioned() {
      long privateShare = 0;
      long sharedShare = 0;
      for (long task : tasks) {
        String status = ProcFs.text(task, "status");
        String shares = ProcFs.text(task, "smaps_rollup");
        boolean exact = shares.contains("\nPss_Anon:");
        privateShare += ProcFs.sum(status, "VmPTE");
        privateShare +=
            exact
                ? ProcFs.sum(shares, "Pss_Anon", "SwapPss")
                : ProcFs.sum(status, "RssAnon", "VmSwap");
        sharedShare += exact ? ProcFs.sum(shares, "Pss_Shmem") : ProcFs.sum(status, "RssShmem");
      }
      return new Usage(tasks, threads, privateShare, sharedShare);
    }

    long total(long sharedObjectsKib) {
      return privateKib + Math.max(sharedKib, sharedObjectsKib);
    }
  }
}
