package kingmaker.arena.bot.process;

import com.sun.jna.Native;
import com.sun.jna.NativeLong;
import com.sun.jna.Platform;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalInt;
import org.slf4j.LoggerFactory;

/** The system calls that Java lacks. Where one is not available, it does nothing. */
public final class Posix {
  public static final boolean LINUX = System.getProperty("os.name").equals("Linux");

  private static final boolean MAC = System.getProperty("os.name").startsWith("Mac");
  private static final int MASK_WORDS = 64;
  private static final int LARGEST_PAGE_KIB = 64;

  private Posix() {}

  /** The signals that the arena sends. Their numbers differ between Linux and the BSDs. */
  enum Signal {
    KILL(9),
    STOP(LINUX ? 19 : 17),
    CONTINUE(LINUX ? 18 : 19);

    private final int number;

    Signal(int number) {
      this.number = number;
    }
  }

  public static boolean canSignal() {
    return Loaded.SIGNALS;
  }

  public static boolean canPin() {
    return Loaded.AFFINITY;
  }

  /** Returns whether standard error is a terminal. */
  // A wrong guess on Windows only affects how the progress bar is drawn.
  @SuppressWarnings("SystemConsoleNull")
  public static boolean stderrIsTerminal() {
    return canSignal() ? Libc.isatty(2) == 1 : System.console() != null;
  }

  /** Signals a process group, and returns whether the group exists. */
  static boolean signalGroup(long leader, Signal signal) {
    return canSignal() && Libc.kill((int) -leader, signal.number) == 0;
  }

  /** Returns the exact CPU time of all threads of a process, or -1 where that is unknown. */
  static long cpuNanos(long pid) {
    long[] time = new long[2];
    // This is the clock that clock_getcpuclockid returns on Linux.
    int clock = (~(int) pid << 3) | 2;
    return LINUX && canSignal() && Native.LONG_SIZE == 8 && Libc.clock_gettime(clock, time) == 0
        ? time[0] * 1_000_000_000 + time[1]
        : -1;
  }

  static long pageKib() {
    return canSignal() ? Libc.getpagesize() / 1024 : LARGEST_PAGE_KIB;
  }

  /** Returns the cores that this process may use, or none where that is unknown. */
  static List<Integer> allowedCores() {
    return coresOf((int) ProcessHandle.current().pid());
  }

  /** Returns the cores that the calling thread may use, or none if the system does not say. */
  static List<Integer> coresOfThisThread() {
    return coresOf(0);
  }

  private static List<Integer> coresOf(int thread) {
    long[] mask = new long[MASK_WORDS];
    return canPin() && Affinity.sched_getaffinity(thread, bytes(mask), mask) == 0
        ? BitSet.valueOf(mask).stream().boxed().toList()
        : List.of();
  }

  /**
   * Pins a thread to these cores; 0 means the calling thread. Whatever it starts afterwards
   * inherits them.
   */
  static void pin(long thread, List<Integer> cores) {
    if (canPin() && !cores.isEmpty()) {
      BitSet set = new BitSet();
      cores.forEach(set::set);
      long[] mask = set.toLongArray();
      Affinity.sched_setaffinity((int) thread, bytes(mask), mask);
    }
  }

  /** Returns a positive number that macOS's {@code sysctl} has under this name. */
  static OptionalInt macSetting(String name) {
    int[] value = {0};
    return Loaded.SYSCTL
            && Sysctl.sysctlbyname(name, value, new long[] {Integer.BYTES}, 0, 0) == 0
            && value[0] > 0
        ? OptionalInt.of(value[0])
        : OptionalInt.empty();
  }

  private static NativeLong bytes(long[] mask) {
    return new NativeLong((long) mask.length * Long.BYTES);
  }

  private static final class Loaded {
    static final boolean SIGNALS = !Windows.IS_CURRENT && bind(Libc.class);
    static final boolean AFFINITY = LINUX && SIGNALS && bind(Affinity.class);
    static final boolean SYSCTL = MAC && SIGNALS && bind(Sysctl.class);

    private static boolean bind(Class<?> calls) {
      // Left unset, JNA runs ldconfig to list folders that the C library is never in.
      System.getProperties().putIfAbsent("jna.platform.library.path", "");
      try {
        Native.register(calls, Platform.C_LIBRARY_NAME);
        return true;
      } catch (LinkageError e) {
        LoggerFactory.getLogger(Posix.class).debug("No native calls: bots run unpinned", e);
        return false;
      }
    }
  }

  private static final class Libc {
    static native int kill(int pid, int signal);

    static native int isatty(int descriptor);

    static native int clock_gettime(int clock, long[] time);

    static native int getpagesize();
  }

  private static final class Sysctl {
    static native int sysctlbyname(
        String name, int[] value, long[] size, long newValue, long newSize);
  }

  private static final class Affinity {
    static native int sched_getaffinity(int pid, NativeLong size, long[] mask);

    static native int sched_setaffinity(int pid, NativeLong size, long[] mask);
  }
}
