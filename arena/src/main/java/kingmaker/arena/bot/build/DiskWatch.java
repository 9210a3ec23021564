package kingmaker.arena.bot.build;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TemporaryFolder;
import org.apache.commons.io.FileUtils;

/**
 * Watches the disks on which one build writes, to tell whether its failure is the machine's. The
 * build's output alone cannot tell, since the bot's author controls it.
 */
final class DiskWatch {
  /** A compiler deletes its unfinished output, so a disk that was full has some room afterwards. */
  private static final long FULL_BYTES = 16L << 20;

  /** With less room than this, a build's own complaint of a full disk is believed. */
  private static final long LOW_BYTES = 1L << 30;

  private static final Pattern NO_ROOM =
      Pattern.compile("No space left on device|ENOSPC|[Qq]uota exceeded|not enough space");

  private final List<Path> folders;
  private final Map<Path, Long> leastRoom = new HashMap<>();

  DiskWatch(List<Path> folders) {
    this.folders = folders;
    measure();
  }

  /** Notes the room now. Another program may fill a disk only for a while. */
  void measure() {
    for (Path folder : folders) {
      // A file system that reports no size reports no room either.
      if (folder.toFile().getTotalSpace() > 0) {
        leastRoom.merge(folder, folder.toFile().getUsableSpace(), Math::min);
      }
    }
  }

  /** Returns the build's failure, or a fault of the machine if a disk explains it. */
  NotRunnableException explain(NotRunnableException failure, String output) {
    measure();
    boolean complained = NO_ROOM.matcher(output).find();
    for (Path folder : folders) {
      long room = leastRoom.getOrDefault(folder, Long.MAX_VALUE);
      if (room < (complained ? LOW_BYTES : FULL_BYTES)) {
        return fault(folder, "it had " + FileUtils.byteCountToDisplaySize(room) + " free", failure);
      }
      if (complained) {
        // The room does not show a used-up quota, or a lack of inodes.
        try {
          TemporaryFolder.tryWriting(folder);
        } catch (IOException e) {
          return fault(folder, IoProblems.describe(e), failure);
        }
      }
    }
    return failure;
  }

  private static NotRunnableException fault(Path folder, String evidence, Exception failure) {
    String remedy =
        folder.equals(TemporaryFolder.path()) ? TemporaryFolder.REMEDY : "Make room there";
    return NotRunnableException.ofMachine(
        "this machine could not build it, as the disk that holds %s is full (%s). %s"
            .formatted(folder, evidence, remedy),
        failure);
  }
}
