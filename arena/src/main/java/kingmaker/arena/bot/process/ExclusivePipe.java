package kingmaker.arena.bot.process;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.util.concurrent.locks.ReentrantLock;

/**
 * Keeps other threads away from a pipe while one thread reads it. Windows runs the calls on a pipe
 * one at a time, so polling or closing it would block until that read returns.
 */
final class ExclusivePipe implements OutputPipe {
  private final OutputPipe pipe;
  private final ReentrantLock inUse = new ReentrantLock();
  private volatile boolean closed;

  ExclusivePipe(OutputPipe pipe) {
    this.pipe = pipe;
  }

  @Override
  public boolean read(ByteBuffer into) throws IOException {
    inUse.lock();
    try {
      if (closed) {
        throw new ClosedChannelException();
      }
      return pipe.read(into);
    } finally {
      release();
    }
  }

  /** During a read nothing waits in the pipe, since the reader gets whatever arrives. */
  @Override
  public boolean hasData() {
    if (!inUse.tryLock()) {
      return false;
    }
    try {
      return pipe.hasData();
    } finally {
      release();
    }
  }

  /** If a read is in progress, the pipe is closed when that read returns. */
  @Override
  public void close() {
    closed = true;
    closeIfUnused();
  }

  private void release() {
    inUse.unlock();
    if (closed) {
      closeIfUnused();
    }
  }

  private void closeIfUnused() {
    if (inUse.tryLock()) {
      try {
        ChildProcess.closeQuietly(pipe);
      } finally {
        inUse.unlock();
      }
    }
  }
}
