package kingmaker.arena.bot.process;

import java.util.List;
import java.util.Set;

/** A launched process and all its descendants. {@link OperatingSystem#track} makes one. */
public interface ProcessTree {
  /** Returns the members among these processes, which are all that {@link ProcFs} lists. */
  List<Long> members(Set<Long> running);

  /**
   * Returns the CPU time that the members have used, or 0 where that is unknown. It never falls.
   */
  long cpuNanos();

  /** Returns whether a thread is running or waiting for a core; false where that is unknown. */
  default boolean isRunnable() {
    return false;
  }

  /** Moves every thread to these cores, where the system allows it. */
  void pin(List<Integer> cores);

  /** Kills every member. Later calls do nothing, since the ids may have been reused by then. */
  void kill();
}
