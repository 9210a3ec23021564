package kingmaker.arena.bot.process;

import java.io.IOException;
import java.nio.ByteBuffer;

/** Copies a pipe into a log on a thread of its own, so that the writer never blocks. */
final class PipeDrainer {
  private static final long SETTLE_MS = 100;

  private final OutputPipe pipe;
  private final BoundedLog log;
  private volatile long thread = -1;
  private volatile boolean everWritten;
  private volatile boolean ended;

  PipeDrainer(OutputPipe pipe, BoundedLog log) {
    this.pipe = pipe;
    this.log = log;
    Threads.daemon("stderr", this::copy);
  }

  /** Waits briefly until what has been written so far is in the log. */
  void settle() {
    if (!isSettled()) {
      Threads.await(this::isSettled, SETTLE_MS);
    }
  }

  /** Waits briefly for the end of the pipe, then closes it. */
  void finish() {
    Threads.await(() -> ended, 5 * SETTLE_MS);
    ChildProcess.closeQuietly(pipe);
  }

  private boolean isSettled() {
    return ended || (!pipe.hasData() && !(everWritten && ProcFs.isRunnable(thread)));
  }

  private void copy() {
    thread = ProcFs.currentThread();
    ByteBuffer buffer = ByteBuffer.allocate(BoundedLog.KEPT);
    try {
      while (pipe.read(buffer.clear())) {
        everWritten = true;
        log.append(buffer.array(), 0, buffer.position());
      }
    } catch (IOException closedByFinish) {
      log.appendLine("[kingmaker] a process that the bot started still held its stderr");
    } finally {
      ended = true;
    }
  }
}
