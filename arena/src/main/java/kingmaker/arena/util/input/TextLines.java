package kingmaker.arena.util.input;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/**
 * Reads text as people save it, a line at a time: UTF-8, or UTF-16 with a byte-order mark, and any
 * line ending. After a bad line the next one can still be read.
 */
public final class TextLines implements AutoCloseable {
  private final Path name;
  private final InputStream in;
  private final int maxLineLength;
  private final char[] buffer = new char[1 << 16];
  private final StringBuilder line = new StringBuilder();
  private @Nullable TextDecoder decoder;
  private int next;
  private int end;
  private long number;
  private boolean afterReturn;
  private boolean skipping;

  public TextLines(Path name, InputStream in, int maxLineLength) {
    this.name = name;
    this.in = in;
    this.maxLineLength = maxLineLength;
  }

  /** Opens a file, or standard input for {@code -}. */
  public static TextLines open(Path file, int maxLineLength) {
    if (file.toString().equals("-")) {
      return new TextLines(Path.of("standard input"), System.in, maxLineLength);
    }
    if (Files.isDirectory(file)) {
      throw new BadInputException(file + " is a folder: name a file");
    }
    try {
      return new TextLines(file, Files.newInputStream(file), maxLineLength);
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
      if (skipping) {
        skipping = false;
        collect(false);
      }
      number++;
      if (!collect(true)) {
        return null;
      }
      String text = line.toString();
      if (TextDecoder.hasInvalidBytes(text)) {
        throw problem("this is not " + decoder().charset() + " text: save the file as UTF-8");
      }
      // Files that were joined with cat keep their byte-order marks.
      return text.startsWith("\uFEFF") ? text.substring(1) : text;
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

  /** Opens the decoder at the first read, because opening it waits for input. */
  private TextDecoder decoder() throws IOException {
    if (decoder == null) {
      decoder = TextDecoder.open(in, UTF_8);
    }
    return decoder;
  }

  /** Reads to the end of a line. {@code BufferedReader.readLine} has no limit on its length. */
  private boolean collect(boolean keep) throws IOException {
    line.setLength(0);
    while (next < end || fill()) {
      char c = buffer[next++];
      boolean endOfPair = afterReturn && c == '\n';
      afterReturn = c == '\r';
      if (c == '\r' || c == '\n') {
        if (!endOfPair) {
          return true;
        }
      } else if (keep && line.append(c).length() > maxLineLength) {
        skipping = true;
        throw problem("the line is over the limit of " + size(maxLineLength));
      }
    }
    return !line.isEmpty();
  }

  private boolean fill() throws IOException {
    next = 0;
    end = decoder().reader().read(buffer);
    return end > 0;
  }

  private static String size(int bytes) {
    return bytes >= 1 << 20 ? (bytes >> 20) + " MiB" : (bytes >> 10) + " KiB";
  }

  private static BadInputException unreadable(Path file, IOException cause) {
    return new BadInputException("cannot read " + file + ": " + IoProblems.describe(cause), cause);
  }
}
