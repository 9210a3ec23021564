package kingmaker.arena.match.referee;

import static java.util.Map.entry;

import java.util.Map;

/** What the exit status of a bot says about why it ended. */
final class ExitStatuses {
  private static final String ABORTED =
      "aborted, as by a failed assertion or an uncaught C++ exception";
  private static final String ARITHMETIC = "an arithmetic fault, such as a division by zero";

  /** Unix has no status above 255, so Windows's codes need no table of their own. */
  private static final Map<Integer, String> MEANINGS =
      Map.ofEntries(
          entry(0, "it must keep reading lines until \"quit\", through many games"),
          entry(126, "its program could not be run"),
          entry(127, "a program was not found"),
          entry(134, ABORTED),
          entry(136, ARITHMETIC),
          entry(137, "killed from outside, perhaps for lack of memory"),
          entry(139, "a segmentation fault"),
          entry(9009, "a program was not found. If it is Python, install it from python.org"),
          entry(0xC0000005, "an access violation, as through a bad pointer or index"),
          entry(0xC0000017, "it ran out of memory"),
          entry(0xC000001D, "an illegal instruction, as in code built for another processor"),
          entry(0xC000007B, "its program or a DLL was built for another processor"),
          entry(0xC0000094, ARITHMETIC),
          entry(0xC00000FD, "a stack overflow, as by recursion that is too deep"),
          entry(0xC0000135, "a DLL was not found. Put the compiler's bin folder on the PATH"),
          entry(0xC0000139, "a DLL has the wrong version. Put the compiler's first on the PATH"),
          entry(0xC000013A, "it was ended by Ctrl-C"),
          entry(0xC0000374, "its heap was corrupted, as by a write past the end of an array"),
          entry(0xC0000409, ABORTED),
          entry(0xE06D7363, "an uncaught C++ exception"));

  private ExitStatuses() {}

  /** Returns the status with its meaning. Windows's codes are in hex, as its manuals list them. */
  static String describe(int status) {
    boolean windowsCode = status < Short.MIN_VALUE;
    String number = windowsCode ? "0x%08X".formatted(status) : String.valueOf(status);
    String meaning = MEANINGS.get(status);
    return meaning == null ? number : number + " (" + meaning + ")";
  }
}
