package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.DigestUtils;

/**
 * SHA-256, cut to 16 hex digits. Databases hold the results, so the algorithm must never change.
 */
final class Digests {
  private static final int KEPT_BYTES = 8;

  private Digests() {}

  /** Digests texts after Unicode normalization, since file systems encode accents differently. */
  static String of(List<String> parts) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    for (String part : parts) {
      digest.update((Normalizer.normalize(part, Normalizer.Form.NFC) + '\0').getBytes(UTF_8));
    }
    return hex(digest);
  }

  /** Digests a file. One that cannot be read is no error here, as the bot may not need it. */
  static String of(Path file) {
    MessageDigest digest = DigestUtils.getSha256Digest();
    try (InputStream in = new DigestInputStream(Files.newInputStream(file), digest)) {
      in.transferTo(OutputStream.nullOutputStream());
      return hex(digest);
    } catch (IOException e) {
      return "unreadable";
    }
  }

  private static String hex(MessageDigest digest) {
    return HexFormat.of().formatHex(digest.digest(), 0, KEPT_BYTES);
  }
}
