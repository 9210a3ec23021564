package kingmaker.arena.server.web;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;
import java.util.zip.Deflater;

/**
 * A text that is compressed once, and can then be sent as gzip between any two others. Browsers
 * read only the first member of a gzip file, so the three must form one deflate stream.
 */
final class GzipText {
  /** The magic number, the method "deflate", no flags, no time, and an unknown system. */
  private static final byte[] HEADER = {0x1f, (byte) 0x8b, 8, 0, 0, 0, 0, 0, 0, (byte) 0xff};

  /** An empty block that is marked as the last. */
  private static final byte[] LAST_BLOCK = {3, 0};

  private final byte[] plain;
  private final byte[] deflated;

  GzipText(byte[] plain) {
    this.plain = plain;
    deflated = deflate(plain, Deflater.DEFAULT_COMPRESSION);
  }

  /**
   * Returns the parts of the gzip file. {@code before} and {@code after} are not compressed, so its
   * length reveals nothing of a secret in them, such as a form's token.
   */
  byte[][] between(byte[] before, byte[] after) {
    CRC32 checksum = new CRC32();
    checksum.update(before);
    checksum.update(plain);
    checksum.update(after);
    ByteBuffer trailer = ByteBuffer.allocate(2 * Integer.BYTES).order(LITTLE_ENDIAN);
    trailer.putInt((int) checksum.getValue()).putInt(before.length + plain.length + after.length);
    return new byte[][] {
      HEADER,
      deflate(before, Deflater.NO_COMPRESSION),
      deflated,
      deflate(after, Deflater.NO_COMPRESSION),
      LAST_BLOCK,
      trailer.array()
    };
  }

  /** Returns deflate blocks that end on a whole byte, and that other blocks may follow. */
  private static byte[] deflate(byte[] text, int level) {
    if (text.length == 0) {
      return text;
    }
    ByteArrayOutputStream blocks = new ByteArrayOutputStream();
    Deflater deflater = new Deflater(level, /* nowrap= */ true);
    try {
      deflater.setInput(text);
      byte[] buffer = new byte[4096];
      int count;
      do {
        count = deflater.deflate(buffer, 0, buffer.length, Deflater.SYNC_FLUSH);
        blocks.write(buffer, 0, count);
      } while (count == buffer.length);
    } finally {
      deflater.end();
    }
    return blocks.toByteArray();
  }
}
