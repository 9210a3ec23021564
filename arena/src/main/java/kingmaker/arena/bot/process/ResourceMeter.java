package kingmaker.arena.bot.process;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Measures one process tree against its limits. A breach is reported as a sentence for the bot's
 * author.
 */
final class ResourceMeter {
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
  private final ProcessCache<ProcessUsage> usages =
      new ProcessCache<>(ProcessUsage::of, Duration.ZERO, Duration.ofSeconds(1));
  private @Nullable Apportioned lastApportioned;

  /** A quick measurement, and the exact one that followed it. */
  private record Apportioned(TreeUsage quick, TreeUsage exact) {}

  /**
   * {@code sandbox} lists the sandbox's own processes. Only their growth counts against the limits.
   */
  ResourceMeter(ResourceLimits limits, List<Long> sandbox, @Nullable ScratchSpace scratch) {
    this.limits = limits;
    this.sandbox = sandbox;
    this.scratch = scratch;
    sandboxKib = TreeUsage.of(sandbox).privateKib();
  }

  /**
   * Returns the limit that is exceeded, if any. Cached figures and estimates may show that none is,
   * unless {@code closely} is set. A breach always rests on new measurements.
   */
  synchronized Optional<String> breach(List<Long> members, boolean closely) {
    List<Long> bots = members.stream().filter(pid -> !sandbox.contains(pid)).toList();
    if (bots.size() > limits.processes().orElse(Long.MAX_VALUE)) {
      return Optional.of(
          "it had %s processes, over the limit of %s. Start fewer, and wait for those that end."
              .formatted(bots.size(), limits.processes().getAsLong()));
    }
    if (scratch != null && scratch.kibibytes() > limits.scratchMb().orElseThrow() * 1024) {
      return Optional.of(
          "it had over the limit of %s MB in its scratch folder. %s"
              .formatted(limits.scratchMb().getAsLong(), TIDY));
    }
    if (limits.memoryMb().isEmpty() || (!closely && seemsWithinLimits(members))) {
      return Optional.empty();
    }
    usages.clear();
    shared.clearCache();
    TreeUsage usage = new TreeUsage(usages.get(members));
    if (hasTooManyThreads(usage)) {
      return Optional.of(
          "it had %s threads, over the limit of %s. Start fewer, and use them again."
              .formatted(usage.threads() - sandbox.size(), limits.threads()));
    }
    return memory(usage);
  }

  /** Returns whether the tree uses more than half of what some limit allows. */
  synchronized boolean isOverHalf(List<Long> members) {
    TreeUsage usage = TreeUsage.of(members);
    long scratchKib = scratch == null ? 0 : scratch.kibibytes();
    // The first process counts as half: it is there once, however long the tree lives.
    return isOverHalf(members.size() - sandbox.size() - 0.5, limits.processes())
        || isOverHalf((double) usage.threads() - sandbox.size(), OptionalLong.of(limits.threads()))
        || isOverHalf(scratchKib / 1024.0, limits.scratchMb())
        || isOverHalf((usage.totalKib(sharedKib(usage)) - sandboxKib) / 1024.0, limits.memoryMb());
  }

  private static boolean isOverHalf(double used, OptionalLong limit) {
    return limit.isPresent() && 2 * used > limit.getAsLong();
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

  private boolean seemsWithinLimits(List<Long> members) {
    TreeUsage usage = new TreeUsage(usages.get(members));
    long sharedKib = sharedKib(usage);
    long most = usage.totalKib(sharedKib);
    if (lastApportioned != null) {
      long growth = usage.mostGrowthKib(lastApportioned.quick());
      most = Math.min(most, lastApportioned.exact().totalKib(sharedKib) + growth);
    }
    return most - sandboxKib <= limitKib() && !hasTooManyThreads(usage);
  }

  /** Threads and shared memory objects are limited only in the sandbox. */
  private boolean hasTooManyThreads(TreeUsage usage) {
    return scratch != null && usage.threads() - sandbox.size() > limits.threads();
  }

  private long sharedKib(TreeUsage usage) {
    return scratch == null ? 0 : shared.kibibytes(usage.tasks());
  }

  private long limitKib() {
    return limits.memoryMb().orElseThrow() * 1024;
  }

  private Optional<String> memory(TreeUsage usage) {
    long limit = limitKib();
    long sharedKib = sharedKib(usage);
    long used = usage.totalKib(sharedKib) - sandboxKib;
    if (used > limit && usage.processes().size() > 1) {
      TreeUsage exact = usage.apportioned();
      lastApportioned = new Apportioned(usage, exact);
      used = exact.totalKib(sharedKib) - sandboxKib;
      if (used > limit) {
        // Until it loads its own program, a new process shows all of its parent's memory.
        LockSupport.parkNanos(SPAWN_TIME);
        TreeUsage later = usage.apportioned();
        boolean ended = TreeUsage.of(usage.tasks()).privateKib() <= sandboxKib;
        used = ended ? used : later.totalKib(sharedKib) - sandboxKib;
      }
    }
    return used <= limit
        ? Optional.empty()
        : Optional.of(
            "it used %s MB of memory, over the limit of %s MB. %s"
                .formatted((used + 1023) / 1024, limit / 1024, GROWTH));
  }
}
