package kingmaker.arena.bot.process;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.FilterInputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.ReadableByteChannel;
import java.nio.channels.WritableByteChannel;
import org.apache.commons.exec.ExecuteStreamHandler;

/**
 * Takes a process's three pipes out of the JDK's buffered streams.
 *
 * <p>Those streams cost extra system calls on each read, lock out other threads while one is
 * blocked, and are closed when the process exits. A bare pipe can be asked whether an answer is
 * waiting, and closing its channel frees a thread that is blocked on it.
 */
final class Pipes implements ExecuteStreamHandler {
  private OutputStream stdin = OutputStream.nullOutputStream();
  private InputStream stdout = InputStream.nullInputStream();
  private InputStream stderr = InputStream.nullInputStream();

  /** One pipe from the process. */
  private record Source(InputStream stream, ReadableByteChannel channel) implements OutputPipe {
    static Source of(InputStream in) {
      return new Source(
          in, in instanceof FileInputStream file ? file.getChannel() : Channels.newChannel(in));
    }

    @Override
    public boolean read(ByteBuffer into) throws IOException {
      return channel.read(into) >= 0;
    }

    @Override
    public void close() throws IOException {
      channel.close();
    }

    @Override
    public boolean hasData() {
      try {
        return stream.available() > 0;
      } catch (IOException e) {
        return false;
      }
    }
  }

  WritableByteChannel stdin() {
    return stdin instanceof FileOutputStream file ? file.getChannel() : Channels.newChannel(stdin);
  }

  OutputPipe stdout() {
    return Source.of(stdout);
  }

  OutputPipe stderr() {
    return Source.of(stderr);
  }

  @Override
  public void setProcessInputStream(OutputStream wrapped) {
    stdin =
        wrapped instanceof FilterOutputStream
            ? (OutputStream) swap(wrapped, FilterOutputStream.class, "out", stdin)
            : wrapped;
  }

  @Override
  public void setProcessOutputStream(InputStream wrapped) {
    stdout = unwrap(wrapped);
  }

  @Override
  public void setProcessErrorStream(InputStream wrapped) {
    stderr = unwrap(wrapped);
  }

  @Override
  public void start() {}

  @Override
  public void stop() {}

  private static InputStream unwrap(InputStream wrapped) {
    return wrapped instanceof FilterInputStream
        ? (InputStream) swap(wrapped, FilterInputStream.class, "in", InputStream.nullInputStream())
        : wrapped;
  }

  private static Object swap(Object wrapper, Class<?> type, String name, Object replacement) {
    try {
      Field field = type.getDeclaredField(name);
      field.setAccessible(true);
      // The JDK holds this monitor while it empties the pipe of a process that has exited.
      synchronized (wrapper) {
        Object pipe = field.get(wrapper);
        field.set(wrapper, replacement);
        return pipe;
      }
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("this Java's streams are not built as expected", e);
    }
  }

  static void requireAccess() {
    if (!Object.class.getModule().isOpen("java.io", Pipes.class.getModule())) {
      throw new IllegalStateException(
          "start the arena with java -jar, or add --add-opens=java.base/java.io=ALL-UNNAMED");
    }
  }
}
