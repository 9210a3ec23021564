package kingmaker.arena.util.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as people save it, a line at a time: UTF-8 or UTF-16 with a byte-order mark, and any
 * line ending. After a bad line the next one can still be read.
 */
public final class TextLines implements AutoCloseable {
  private final Path name;
  private final InputStream in;
  private final int maxLineBytes;
  private final byte[] buffer = new byte[1 << 16];
  private final Line line = new Line();
  private int next;
  private int end;
  private Charset charset = UTF_8;
  private long number;
  private boolean afterReturn;
  private boolean skipping;
  private boolean ended;

  public TextLines(Path name, InputStream in, int maxLineBytes) {
    this.name = name;
    this.in = in;
    this.maxLineBytes = maxLineBytes;
  }

  /** Opens a file, or standard input for {@code -}. */
  public static TextLines open(Path file, int maxLineBytes) {
    if (file.toString().equals("-")) {
      return new TextLines(Path.of("standard input"), System.in, maxLineBytes);
    }
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder: name a file");
    }
    try {
      return new TextLines(file, Files.newInputStream(file), maxLineBytes);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  /** Returns a whole file of at most {@code maxBytes}, with every line ended by a line feed. */
  public static String readAll(Path file, int maxBytes) {
    StringBuilder text = new StringBuilder();
    try (TextLines lines = open(file, maxBytes)) {
      for (String line = lines.next(); line != null; line = lines.next()) {
        if (text.append(line).append('\n').length() > maxBytes) {
          throw new BadInputException(file + " is over the limit of " + size(maxBytes));
        }
      }
    }
    return text.toString();
  }

  /** Returns the next line without its ending, or null after the last. */
  public @Nullable String next() {
    try {
      if (number == 0) {
        detectEncoding();
      }
      if (skipping) {
        skipping = false;
        collect(false);
      }
      number++;
      if (!collect(true)) {
        return null;
      }
      String text = charset.newDecoder().decode(line.bytes()).toString();
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
    } catch (CharacterCodingException e) {
      throw problem("this is not " + charset + " text: save the file as UTF-8");
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** Returns the number of the line last read, from 1. */
  public long number() {
    return number;
  }

  /** Returns an exception that places a problem on the line last read. */
  public BadInputException problem(String problem) {
    return BadInputException.at(name, number, problem);
  }

  @Override
  public void close() {
    try {
      in.close();
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  private void detectEncoding() throws IOException {
    if (fill() && end >= 2) {
      int mark = (buffer[0] & 0xFF) << 8 | (buffer[1] & 0xFF);
      charset = mark == 0xFEFF ? UTF_16BE : mark == 0xFFFE ? UTF_16LE : UTF_8;
    }
  }

  private boolean collect(boolean keep) throws IOException {
    line.reset();
    boolean wide = !charset.equals(UTF_8);
    for (int first = nextByte(); first >= 0; first = nextByte()) {
      int second = wide ? nextByte() : 0;
      int unit = charset.equals(UTF_16BE) ? first << 8 | second : second << 8 | first;
      boolean endOfPair = afterReturn && unit == '\n';
      afterReturn = unit == '\r';
      if (unit == '\r' || unit == '\n') {
        if (!endOfPair) {
          return true;
        }
      } else if (keep) {
        line.add(first);
        if (wide) {
          line.add(second);
        }
        if (line.size() > maxLineBytes) {
          skipping = true;
          throw problem("the line is over the limit of " + size(maxLineBytes));
        }
      }
    }
    return line.size() > 0;
  }

  private int nextByte() throws IOException {
    return next < end || fill() ? buffer[next++] & 0xFF : -1;
  }

  private boolean fill() throws IOException {
    next = 0;
    // A terminal reports its end only once.
    end = ended ? 0 : Math.max(0, in.read(buffer));
    ended = end == 0;
    return !ended;
  }

  private static String size(int bytes) {
    return bytes >= 1 << 20 ? (bytes >> 20) + " MiB" : (bytes >> 10) + " KiB";
  }

  private static BadInputException unreadable(Path file, IOException cause) {
    return new BadInputException("cannot read " + file + ": " + IoProblems.describe(cause), cause);
  }

  private static final class Line {
    private byte[] bytes = new byte[256];
    private int size;

    void add(int value) {
      if (size == bytes.length) {
        bytes = Arrays.copyOf(bytes, size * 2);
      }
      bytes[size++] = (byte) value;
    }

    int size() {
      return size;
    }

    void reset() {
      size = 0;
    }

    ByteBuffer bytes() {
      return ByteBuffer.wrap(bytes, 0, size);
    }
  }
}
