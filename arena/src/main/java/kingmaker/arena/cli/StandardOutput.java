package kingmaker.arena.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.regex.Pattern;

/** Standard output that ends the command at its first failure, which a PrintWriter would hide. */
final class StandardOutput extends OutputStream {
  /** What Unix and Windows call it. Java gives no error number. */
  private static final Pattern READER_LEFT =
      Pattern.compile("Broken pipe|The pipe (is being closed|has been ended)");

  private final OutputStream out = new FileOutputStream(FileDescriptor.out);
  private boolean failed;

  /** The output could not be written. */
  static final class Failure extends RuntimeException {
    Failure(IOException cause) {
      super("the output could not be written in full: " + cause.getMessage(), cause);
    }

    /** Returns whether the reader just stopped reading, as {@code head} does. */
    boolean readerLeft() {
      return READER_LEFT.matcher(String.valueOf(getMessage())).find();
    }
  }

  @Override
  public void write(int value) {
    write(new byte[] {(byte) value}, 0, 1);
  }

  @Override
  public void write(byte[] bytes, int from, int length) {
    try {
      if (!failed) {
        out.write(bytes, from, length);
      }
    } catch (IOException e) {
      failed = true;
      throw new Failure(e);
    }
  }
}
