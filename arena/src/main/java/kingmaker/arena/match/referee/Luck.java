package kingmaker.arena.match.referee;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import javax.crypto.Mac;
import javax.crypto.spec.SecretKeySpec;

/**
 * The random numbers behind one game's chance moves. They are HMAC-SHA256 of a counter under a
 * secret key, so neither earlier draws nor other games tell anything about the next one.
 *
 * <p>Resumed tournaments depend on these values, so they must stay the same in every release.
 */
public final class Luck {
  private static final String ALGORITHM = "HmacSHA256";
  private static final int SECRET_BYTES = 32;
  private static final int FRACTION_BITS = 53;

  private final Mac mac;
  private long draws;

  Luck(String key) {
    mac = mac(key);
  }

  /** Returns a secret that nobody can guess. It also serves as a key. */
  public static String newSecret() {
    byte[] secret = new byte[SECRET_BYTES];
    new SecureRandom().nextBytes(secret);
    return HexFormat.of().formatHex(secret);
  }

  /** Returns the key of the games that {@code identity} names. It does not reveal the secret. */
  public static String key(String secret, List<String> identity) {
    Mac mac = mac(secret);
    for (String part : identity) {
      mac.update((part.length() + ":" + part).getBytes(UTF_8));
    }
    return HexFormat.of().formatHex(mac.doFinal());
  }

  /** Returns the next number, from 0 up to, but not including, 1. */
  double next() {
    byte[] hash = mac.doFinal(ByteBuffer.allocate(Long.BYTES).putLong(draws++).array());
    long bits = ByteBuffer.wrap(hash).getLong() >>> (Long.SIZE - FRACTION_BITS);
    return Math.scalb((double) bits, -FRACTION_BITS);
  }

  private static Mac mac(String key) {
    try {
      Mac mac = Mac.getInstance(ALGORITHM);
      mac.init(new SecretKeySpec(key.getBytes(UTF_8), ALGORITHM));
      return mac;
    } catch (GeneralSecurityException e) {
      throw new IllegalStateException("every Java has " + ALGORITHM, e);
    }
  }
}
