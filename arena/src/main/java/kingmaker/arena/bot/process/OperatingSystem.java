package kingmaker.arena.bot.process;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What must be done differently on Windows and on Unix. What only some systems can do at all, such
 * as pinning, is in {@link Posix} and {@link ProcFs}, and does nothing elsewhere.
 */
public interface OperatingSystem {
  static OperatingSystem current() {
    return Windows.IS_CURRENT ? Windows.INSTANCE : Unix.INSTANCE;
  }

  ProgramNames programNames();

  /**
   * Returns the words to put before a command so that it leads a new process group, or none if that
   * cannot be done.
   */
  List<String> newGroupPrefix();

  /**
   * Returns the tree of a process that has just started. {@code mark} is a {@code NAME=value} that
   * only this tree has in its environment.
   */
  ProcessTree track(ProcessHandle leader, Optional<String> mark);

  /** Returns the pipe in a form that any thread may poll or close while another reads it. */
  OutputPipe shareable(OutputPipe pipe);

  /** Returns whether closing a pipe unblocks its readers and writers. */
  boolean closingUnblocks();

  /** Sleeps for about a millisecond, or for the shortest time that the system's timer allows. */
  void sleepOneTick();

  /** Returns the most nanoseconds that {@link #sleepOneTick} takes when nothing is stalled. */
  long longestTick();

  /**
   * Returns the number of physical cores, without efficiency cores. It is empty if the system does
   * not say, or if {@link Cores} reads the layout itself.
   */
  OptionalInt performanceCores();

  /** Makes the terminal show UTF-8 correctly until the arena exits. */
  void useUtf8InTerminal();

  /** Returns whether these are the attributes of a file with content, wherever that is stored. */
  boolean isFile(BasicFileAttributes attributes);

  /** Use this in place of {@link Files#isRegularFile} for users' files. It follows links. */
  default boolean isFile(Path path) {
    try {
      return Files.isRegularFile(path)
          || isFile(Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS));
    } catch (IOException missing) {
      return false;
    }
  }
}
