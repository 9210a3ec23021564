package kingmaker.arena.server.competition;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.Locale;
import org.apache.commons.codec.digest.DigestUtils;

/** Makes the secrets for cookies and links, and the codes that people type. */
final class SecretGenerator {
  private static final SecureRandom RANDOM = new SecureRandom();

  /** Without the letters and digits that are mistaken for each other. */
  private static final String ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";

  /** About 59 bits, so that guesses need no rate limit. */
  private static final int CODE_LENGTH = 12;

  private SecretGenerator() {}

  static byte[] bytes(int count) {
    byte[] bytes = new byte[count];
    RANDOM.nextBytes(bytes);
    return bytes;
  }

  static String secret() {
    return HexFormat.of().formatHex(bytes(24));
  }

  /** A secret is random and long, so a fast hash is enough. */
  static String hash(String secret) {
    return DigestUtils.sha256Hex(secret.strip());
  }

  static String code() {
    StringBuilder code = new StringBuilder();
    RANDOM.ints(CODE_LENGTH, 0, ALPHABET.length()).forEach(i -> code.append(ALPHABET.charAt(i)));
    return asCode(code.toString());
  }

  /** Returns what was typed in the form ABCD-EFGH-JKMN, whatever its case and separators. */
  static String asCode(String typed) {
    return typed
        .toUpperCase(Locale.ROOT)
        .replaceAll("[^A-Z0-9]", "")
        .replaceAll("(.{4})(?=.)", "$1-");
  }
}
