package kingmaker.sdk.perfect;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ThreadLocalRandom;
import kingmaker.sdk.game.Rules;

/** Runs one solve: checks the free disk and memory, solves, and writes the file. */
record TableMaker(Solver solver, Rules rules, Path file) {
  private static final int CHUNK = 1 << 20;
  private static final long MB = 1 << 20;

  Census make(Solver.Progress progress) throws IOException {
    int size = solver.size(rules);
    requireDisk(Header.BYTES + (long) size);
    byte[] entries = allocate(size, solver.memory(rules));
    Census census = solver.solve(rules, entries, progress);
    write(entries);
    return census;
  }

  private void requireDisk(long needed) throws IOException {
    Path probe = createDraft();
    long free;
    try {
      free = Files.getFileStore(probe).getUsableSpace();
    } finally {
      Files.delete(probe);
    }
    if (free < needed) {
      throw new TableException(
          "%s needs %s MB of disk, but only %s MB are free there"
              .formatted(file, megabytes(needed), free / MB));
    }
  }

  private byte[] allocate(int size, long needed) {
    long heap = Runtime.getRuntime().maxMemory();
    String shortage =
        "solving needs %s MB of memory, but Java may use only %s MB. Allow it more, as in KINGMAKER_JAVA_OPTS=-Xmx%sm"
            .formatted(megabytes(needed), heap / MB, megabytes(Math.max(needed, heap) * 9 / 8));
    if (heap < needed) {
      throw new TableException(shortage);
    }
    try {
      return new byte[size];
    } catch (OutOfMemoryError e) {
      throw new TableException(shortage, e);
    }
  }

  /** The header is written last, so that an incomplete file is never mistaken for a table. */
  private void write(byte[] entries) throws IOException {
    int checksum = Header.checksum(entries, entries.length);
    Header header = new Header(rules, solver.version(), entries.length, checksum);
    Path draft = createDraft();
    try {
      draft.toFile().deleteOnExit();
      try (FileChannel channel = FileChannel.open(draft, WRITE)) {
        OutputStream out = Channels.newOutputStream(channel.position(Header.BYTES));
        for (long from = 0; from < entries.length; from += CHUNK) {
          out.write(entries, (int) from, (int) Math.min(CHUNK, entries.length - from));
        }
        channel.position(0);
        out.write(header.toBytes());
        channel.force(true);
      }
      Files.move(draft, file, ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  /** Unlike a temporary file, a draft gets the user's usual permissions. */
  private Path createDraft() throws IOException {
    int tag = ThreadLocalRandom.current().nextInt();
    return Files.createFile(file.resolveSibling("%s.%08x.part".formatted(file.getFileName(), tag)));
  }

  private static long megabytes(long bytes) {
    return (bytes + MB - 1) / MB;
  }
}
