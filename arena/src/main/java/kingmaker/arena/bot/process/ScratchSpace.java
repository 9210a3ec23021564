package kingmaker.arena.bot.process;

import com.sun.jna.Native;
import com.sun.jna.Platform;
import java.io.IOException;

/** A sandbox's scratch file system, held open so that it can be measured after the bot has died. */
final class ScratchSpace {
  private static final int CLOSE_ON_EXEC = 0x80000;

  // Positions in struct statfs. Its fields are all 64 bits wide on the systems that support the
  // sandbox.
  private static final int FIELDS = 16;
  private static final int BLOCK_SIZE = 1;
  private static final int BLOCKS = 2;
  private static final int FREE_BLOCKS = 3;
  private static final int FILES = 5;
  private static final int FREE_FILES = 6;

  private int descriptor;

  private ScratchSpace(int descriptor) {
    this.descriptor = descriptor;
  }

  static ScratchSpace open(String path) throws IOException {
    int descriptor = Calls.open(path, CLOSE_ON_EXEC);
    if (descriptor < 0) {
      throw new IOException("its scratch folder cannot be opened: error " + Native.getLastError());
    }
    return new ScratchSpace(descriptor);
  }

  /** Returns the space in use. Even an empty file takes about 1 KiB of the kernel's memory. */
  synchronized long kibibytes() {
    long[] figures = new long[FIELDS];
    if (descriptor < 0 || Calls.fstatfs(descriptor, figures) != 0) {
      return 0;
    }
    long bytes = (figures[BLOCKS] - figures[FREE_BLOCKS]) * figures[BLOCK_SIZE];
    return bytes / 1024 + figures[FILES] - figures[FREE_FILES];
  }

  synchronized void close() {
    if (descriptor >= 0) {
      Calls.close(descriptor);
      descriptor = -1;
    }
  }

  private static final class Calls {
    static {
      Native.register(Calls.class, Platform.C_LIBRARY_NAME);
    }

    static native int open(String path, int flags);

    static native int fstatfs(int descriptor, long[] figures);

    static native int close(int descriptor);
  }
}
