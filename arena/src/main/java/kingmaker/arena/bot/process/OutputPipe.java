package kingmaker.arena.bot.process;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The reading end of a process's stdout or stderr. */
public interface OutputPipe extends Closeable {
  /** Blocks until there is output, and returns false at its end. */
  boolean read(ByteBuffer into) throws IOException;

  /** Returns whether output is waiting in the pipe. */
  boolean hasData();
}
