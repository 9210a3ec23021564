package kingmaker.arena.bot.process;

import static java.nio.charset.StandardCharsets.UTF_8;

/** A bot's log, of bounded size: the first and the last 32 KiB of what was written. */
public final class BoundedLog {
  static final int KEPT = 32 * 1024;

  private byte[] bytes = new byte[0];
  private long total;
  private boolean midLine;

  /** Adds bytes as the bot wrote them. */
  public synchronized void append(byte[] source, int from, int length) {
    if (length == 0) {
      return;
    }
    if (bytes.length == 0) {
      bytes = new byte[2 * KEPT];
    }
    for (int done = 0; done < length; ) {
      int at = total < KEPT ? (int) total : KEPT + (int) (total % KEPT);
      int count = Math.min(length - done, bytes.length - at);
      System.arraycopy(source, from + done, bytes, at, count);
      done += count;
      total += count;
    }
    midLine = source[from + length - 1] != '\n';
  }

  /** Adds text on a line of its own. */
  public synchronized void appendLine(String line) {
    byte[] encoded = ((midLine ? "\n" : "") + line + "\n").getBytes(UTF_8);
    append(encoded, 0, encoded.length);
  }

  public synchronized String text() {
    if (total <= 2 * KEPT) {
      return total == 0 ? "" : new String(bytes, 0, (int) total, UTF_8);
    }
    int oldest = (int) (total % KEPT);
    byte[] tail = new byte[KEPT];
    System.arraycopy(bytes, KEPT + oldest, tail, 0, KEPT - oldest);
    System.arraycopy(bytes, KEPT, tail, KEPT - oldest, oldest);
    return new String(bytes, 0, KEPT, UTF_8)
        + "\n[kingmaker] "
        + (total - 2 * KEPT)
        + " bytes left out\n"
        + new String(tail, UTF_8);
  }

  /** Returns the text and clears the log. */
  public synchronized String take() {
    String text = text();
    total = 0;
    midLine = false;
    return text;
  }
}
