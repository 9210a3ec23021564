package kingmaker.arena.server.web;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.zip.GZIPInputStream;
import org.junit.jupiter.api.Test;

class GzipTextTest {
  /** Around the sizes of the output buffer and of the largest stored block. */
  private static final int[] SIZES = {0, 1, 4085, 4086, 4091, 4096, 70_000};

  private final Random random = new Random(1);

  @Test
  void partsOfAnySizeDecompressToTheWholeText() throws IOException {
    for (int middle : SIZES) {
      byte[] text = noise(middle);
      GzipText gzip = new GzipText(text);
      for (int outer : SIZES) {
        byte[] before = noise(outer);
        byte[] after = noise(SIZES[random.nextInt(SIZES.length)]);
        byte[] file = joined(gzip.between(before, after));
        assertThat(new GZIPInputStream(new ByteArrayInputStream(file)).readAllBytes())
            .isEqualTo(joined(before, text, after));
      }
    }
  }

  @Test
  void onlyTheSharedTextIsCompressed() {
    String secret = "token ".repeat(20);
    byte[] own = secret.getBytes(ISO_8859_1);
    byte[] file = joined(new GzipText(new byte[90_000]).between(own, own));
    assertThat(file).hasSizeLessThan(1000);
    assertThat(new String(file, ISO_8859_1).split(secret, -1)).hasSize(3);
  }

  private byte[] noise(int size) {
    byte[] bytes = new byte[size];
    random.nextBytes(bytes);
    return bytes;
  }

  private static byte[] joined(byte[]... parts) {
    ByteArrayOutputStream all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }
}
