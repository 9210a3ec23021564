package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.WritableByteChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * A small shell process that cleans up if the arena is killed, as by {@code kill -9}. It is told
 * each bot's process group. When its stdin closes it resumes the remaining groups, so that paused
 * bots see their own stdin close, and kills them a second later. It also deletes the registered
 * folders.
 */
public final class OrphanReaper {
  private static final String SCRIPT =
      """
      exec >/dev/null 2>&1
      trap '' HUP INT TERM
      groups=
      while read -r change id; do
        if [ "$change" = folder ]; then set -- "$@" "$id"; continue; fi
        kept=
        for group in $groups; do [ "$group" = "$id" ] || kept="$kept $group"; done
        if [ "$change" = + ]; then groups="$kept $id"; else groups=$kept; fi
      done
      if [ -n "$groups" ]; then
        for group in $groups; do kill -s CONT -- "-$group"; done
        sleep 1
        for group in $groups; do kill -s KILL -- "-$group"; done
      fi
      for folder; do chmod -R u+rwX -- "$folder"; rm -rf -- "$folder"; done
      """;

  private static final long STOP_WAIT_MS = 200;

  private static volatile @Nullable LaunchedProcess process;

  /** Starts the process at its first use. */
  private static final class Lazy {
    static final @Nullable WritableByteChannel INPUT = start();
  }

  private OrphanReaper() {}

  /** Returns whether the reaper is running. Without it, no bot may be paused. */
  static boolean isRunning() {
    return Lazy.INPUT != null;
  }

  /**
   * Registers a folder to be deleted with its content when the arena ends, even if it is killed.
   */
  public static void removeAtEnd(Path folder) {
    // Only printable ASCII: the shell might read any other name as that of a different folder.
    if (folder.toString().matches("/[ -~]*[!-~]")) {
      tell("folder " + folder + "\n");
    }
  }

  /**
   * Has the reaper clean up now, when the arena is about to exit. Java would otherwise delay its
   * exit by 300 ms for the thread that waits for this process.
   */
  public static void stop() throws InterruptedException {
    LaunchedProcess running = process;
    if (running != null) {
      ChildProcess.closeQuietly(running.pipes().stdin());
      running.process().waitFor(STOP_WAIT_MS, TimeUnit.MILLISECONDS);
    }
  }

  /** Starts the reaper, which must run before any bot does. */
  static void ensureStarted() {
    tell("");
  }

  static void watch(long group) {
    tell("+ " + group + "\n");
  }

  static void forget(long group) {
    tell("- " + group + "\n");
  }

  private static void tell(String line) {
    try {
      if (Lazy.INPUT != null) {
        Lazy.INPUT.write(ByteBuffer.wrap(line.getBytes(US_ASCII)));
      }
    } catch (IOException e) {
      LoggerFactory.getLogger(OrphanReaper.class).debug("The reaper process is gone", e);
    }
  }

  private static @Nullable WritableByteChannel start() {
    if (!LaunchedProcess.makesGroups()) {
      return null;
    }
    try {
      Program shell =
          new Program(List.of("/bin/sh", "-c", SCRIPT, "reaper"), Path.of("/"), Map.of());
      LaunchedProcess started = LaunchedProcess.of(shell, Map.of());
      process = started;
      return started.pipes().stdin();
    } catch (IOException e) {
      LoggerFactory.getLogger(OrphanReaper.class)
          .debug("No reaper process: bots are not paused", e);
      return null;
    }
  }
}
