package kingmaker.arena.bot.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import org.slf4j.LoggerFactory;

/**
 * The calls of 64-bit Windows that Java lacks. Check {@link #isLoaded} before any of them. Handles
 * and pointers are longs, and 0 is none.
 */
final class Kernel32 {
  private static final boolean LOADED = bind();

  private Kernel32() {}

  static boolean isLoaded() {
    return LOADED;
  }

  static native long CreateJobObjectW(long securityAttributes, long name);

  static native boolean SetInformationJobObject(long job, int kind, long[] information, int size);

  static native boolean QueryInformationJobObject(
      long job, int kind, long[] information, int size, long returnedSize);

  static native boolean AssignProcessToJobObject(long job, long process);

  static native boolean TerminateJobObject(long job, int exitStatus);

  static native long OpenProcess(int access, boolean inheritable, int pid);

  static native boolean CloseHandle(long handle);

  static native boolean GetLogicalProcessorInformationEx(int relation, byte[] answer, int[] size);

  static native int GetConsoleOutputCP();

  static native boolean SetConsoleOutputCP(int codePage);

  private static boolean bind() {
    try {
      if (Platform.is64Bit()) {
        Native.register(Kernel32.class, "kernel32");
        return true;
      }
    } catch (LinkageError e) {
      LoggerFactory.getLogger(Kernel32.class).debug("No native calls: no job objects", e);
    }
    return false;
  }
}
