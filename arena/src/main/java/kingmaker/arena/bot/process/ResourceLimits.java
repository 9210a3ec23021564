package kingmaker.arena.bot.process;

import java.time.Duration;
import java.util.OptionalLong;

/**
 * What a bot's whole process tree may use.
 *
 * @param scratchMb the size of its scratch folder, which only the sandbox gives it
 * @param sandboxed whether only sandboxed programs may be launched under these limits
 */
public record ResourceLimits(
    OptionalLong memoryMb,
    OptionalLong processes,
    OptionalLong scratchMb,
    Duration buildTime,
    boolean sandboxed) {
  public static final ResourceLimits NONE =
      new ResourceLimits(OptionalLong.empty(), OptionalLong.empty());

  private static final long MEMORY_MB = 512;
  private static final long PROCESSES = 64;
  private static final long SCRATCH_MB = 64;
  private static final long BUILD_MEMORY_MB = 2048;
  private static final long BUILD_PROCESSES = 256;
  private static final long BUILD_SCRATCH_MB = 1024;
  private static final long LEAST_THREADS = 256;

  public ResourceLimits(OptionalLong memoryMb, OptionalLong processes) {
    this(memoryMb, processes, OptionalLong.empty(), Duration.ofMinutes(5), false);
  }

  /** Returns whether this system lets the arena see what a process tree uses. */
  public static boolean canBeEnforced() {
    return Posix.LINUX;
  }

  public boolean any() {
    return memoryMb.isPresent() || processes.isPresent();
  }

  /** Returns these limits for the sandbox, where each that is not set has a default. */
  public ResourceLimits inSandbox() {
    return new ResourceLimits(
        OptionalLong.of(memoryMb.orElse(MEMORY_MB)),
        OptionalLong.of(processes.orElse(PROCESSES)),
        OptionalLong.of(scratchMb.orElse(SCRATCH_MB)),
        buildTime,
        true);
  }

  /** Returns the higher limits of a build in the sandbox. */
  public ResourceLimits forBuild() {
    return new ResourceLimits(
        atLeast(memoryMb, BUILD_MEMORY_MB),
        atLeast(processes, BUILD_PROCESSES),
        atLeast(scratchMb, BUILD_SCRATCH_MB),
        buildTime,
        true);
  }

  /** Returns the most threads of a tree in the sandbox. A JVM alone has about twenty. */
  public long threads() {
    return Math.max(LEAST_THREADS, 4 * processes.orElse(0));
  }

  private static OptionalLong atLeast(OptionalLong limit, long least) {
    return OptionalLong.of(Math.max(least, limit.orElse(0)));
  }
}
