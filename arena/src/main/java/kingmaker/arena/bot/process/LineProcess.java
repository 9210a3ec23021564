package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.OptionalInt;
import org.apache.commons.io.FileUtils;

/**
 * A trusted program that answers each line with one line. Unlike a bot, it belongs to no thread and
 * is never paused. One thread at a time may ask it.
 */
public final class LineProcess {
  /** The longest answer. */
  public static final int MAX_LINE_MIB = 16;

  private static final long EXIT_WAIT_MS = 2000;

  /** Why there was no answer. The process has been ended. */
  public static final class NoAnswer extends Exception {
    /** What the program did. */
    public enum Kind {
      ENDED,
      LATE,
      TOO_LONG,
      EXTRA_OUTPUT
    }

    private final Kind kind;
    private final String stdout;
    private final String stderr;
    private final OptionalInt status;
    private final Path folder;

    private NoAnswer(Kind kind, String stdout, String stderr, OptionalInt status, Path folder) {
      super(kind.name());
      this.kind = kind;
      this.stdout = stdout;
      this.stderr = stderr;
      this.status = status;
      this.folder = folder;
    }

    public Kind kind() {
      return kind;
    }

    public String stdout() {
      return stdout;
    }

    public String stderr() {
      return stderr;
    }

    public OptionalInt status() {
      return status;
    }

    public Path folder() {
      return folder;
    }
  }

  private final ChildProcess child;
  private final Path folder;
  private final ByteBuffer chunk = ByteBuffer.allocate(64 << 10);
  private boolean asked;

  /** The ticks that are left for the answer, or 0 if none is awaited. */
  private long ticksLeft;

  private volatile boolean late;

  private LineProcess(ChildProcess child, Path folder) {
    this.child = child;
    this.folder = folder;
  }

  /** Launches a program on the calling thread's cores. {@code folder} is deleted when it ends. */
  public static LineProcess start(Program program, Path folder) throws IOException {
    OrphanReaper.removeAtEnd(folder);
    return new LineProcess(ChildProcess.start(program, ResourceLimits.NONE), folder);
  }

  public Path folder() {
    return folder;
  }

  /** Returns what the program has written to stderr since the last call. */
  public String takeLog() {
    return child.takeLog();
  }

  boolean isNew() {
    return !asked;
  }

  boolean isAlive() {
    return child.isAlive();
  }

  /** Sends a line, and waits for the answer until {@link #tick} has been called that often. */
  String ask(String line, long ticks) throws NoAnswer {
    asked = true;
    allow(ticks);
    try {
      // If the program has ended, reading finds that out, and what it wrote before.
      child.write(ByteBuffer.wrap((line + "\n").getBytes(UTF_8)));
      return readLine();
    } finally {
      allow(0);
    }
  }

  /** Counts down the time for an answer, and kills the program when it is up. */
  void tick() {
    synchronized (this) {
      if (ticksLeft == 0 || --ticksLeft > 0) {
        return;
      }
      late = true;
    }
    child.kill();
  }

  /** Kills the program with all that it started. */
  public void end() {
    child.end();
    FileUtils.deleteQuietly(folder.toFile());
  }

  private synchronized void allow(long ticks) {
    ticksLeft = ticks;
  }

  private String readLine() throws NoAnswer {
    ByteArrayOutputStream line = new ByteArrayOutputStream();
    while (child.read(chunk.clear())) {
      int count = chunk.position();
      line.write(chunk.array(), 0, count);
      for (int at = 0; at < count; at++) {
        if (chunk.get(at) == '\n') {
          if (at < count - 1) {
            throw failed(NoAnswer.Kind.EXTRA_OUTPUT, line);
          }
          return line.toString(UTF_8).strip();
        }
      }
      if (line.size() > MAX_LINE_MIB << 20) {
        throw failed(NoAnswer.Kind.TOO_LONG, line);
      }
    }
    throw failed(late ? NoAnswer.Kind.LATE : NoAnswer.Kind.ENDED, line);
  }

  private NoAnswer failed(NoAnswer.Kind kind, ByteArrayOutputStream received) {
    OptionalInt status =
        kind == NoAnswer.Kind.ENDED ? child.exitStatus(EXIT_WAIT_MS) : OptionalInt.empty();
    end();
    return new NoAnswer(kind, received.toString(UTF_8), child.log().text(), status, folder);
  }
}
