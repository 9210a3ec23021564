package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** Cuts a child's output into lines in place, under a deadline and a limit on their length. */
public final class LineReader {
  public static final int MAX_LINE = 64 * 1024;

  /** A pipe's usual capacity, so that one read takes all that is waiting. */
  private static final int CHUNK = 64 * 1024;

  /** Direct memory is only freed by the collector, so there is one buffer a thread. */
  private static final ThreadLocal<ByteBuffer> TRANSFER =
      ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(CHUNK));

  /** The outcome of waiting for a line. */
  public enum Result {
    LINE,
    ENDED,
    LATE,
    TOO_LONG
  }

  private final ChildProcess child;
  private final ByteBuffer transfer = TRANSFER.get();
  private byte[] bytes = new byte[1024];
  private int filled;
  private int next;
  private int from;
  private int to;
  private long consumed;

  /** The reader belongs to the thread that creates it. */
  public LineReader(ChildProcess child) {
    this.child = child;
  }

  /** Waits for the next line, which {@link #bytes} then holds from {@link #from} to {@link #to}. */
  public Result next(DeadlineTimer timer) {
    int scanned = 0;
    while (true) {
      for (int at = next + scanned; at < filled; at++) {
        if (bytes[at] == '\n') {
          return take(at);
        }
      }
      scanned = filled - next;
      if (scanned > MAX_LINE + 1) {
        return Result.TOO_LONG;
      }
      if (!timer.mayRead()) {
        return Result.LATE;
      }
      if (!child.read(transfer.clear())) {
        return timer.wasCutOff() ? Result.LATE : Result.ENDED;
      }
      store();
    }
  }

  public byte[] bytes() {
    return bytes;
  }

  /** Returns where the line begins, after any byte-order mark and white space. */
  public int from() {
    return from;
  }

  /** Returns where the line ends, before any white space. */
  public int to() {
    return to;
  }

  public String text() {
    return new String(bytes, from, to - from, UTF_8);
  }

  /** Returns the incomplete line that has been received so far. */
  public String unfinished() {
    return new String(bytes, next, filled - next, UTF_8);
  }

  /** Returns the number of bytes in all lines so far. */
  public long consumed() {
    return consumed;
  }

  private Result take(int lineFeed) {
    int length = lineFeed - next - (lineFeed > next && bytes[lineFeed - 1] == '\r' ? 1 : 0);
    if (length > MAX_LINE) {
      return Result.TOO_LONG;
    }
    from = next;
    to = lineFeed;
    consumed += lineFeed + 1 - next;
    next = lineFeed + 1;
    while (from < to && (isSpace(bytes[from]) || isByteOrderMark(from))) {
      from += isSpace(bytes[from]) ? 1 : 3;
    }
    while (to > from && isSpace(bytes[to - 1])) {
      to--;
    }
    return Result.LINE;
  }

  private boolean isByteOrderMark(int at) {
    return bytes[at] == (byte) 0xEF
        && at + 2 < to
        && bytes[at + 1] == (byte) 0xBB
        && bytes[at + 2] == (byte) 0xBF;
  }

  private static boolean isSpace(byte value) {
    return value == ' ' || value == '\t' || value == '\r';
  }

  private void store() {
    int kept = filled - next;
    int count = transfer.position();
    if (kept > 0) {
      System.arraycopy(bytes, next, bytes, 0, kept);
    }
    if (kept + count > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(kept + count, bytes.length * 2));
    }
    transfer.get(0, bytes, kept, count);
    next = 0;
    filled = kept + count;
  }
}
