package kingmaker.arena.server.competition;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.text.Normalizer;
import java.time.Duration;
import java.util.Base64;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.bouncycastle.crypto.generators.Argon2BytesGenerator;
import org.bouncycastle.crypto.params.Argon2Parameters;

/** Hashes passwords with Argon2id. Few run at once, so that a rush leaves games their cores. */
public final class Passwords {
  public static final int MIN_LENGTH = 8;
  public static final int MAX_LENGTH = 200;

  private static final Pattern STORED =
      Pattern.compile("\\$argon2id\\$v=19\\$m=(\\d+),t=(\\d+),p=1\\$([^$]+)\\$([^$]+)");
  private static final Duration PATIENCE = Duration.ofSeconds(30);
  private static final int SALT_BYTES = 16;
  private static final int HASH_BYTES = 32;

  private final int memoryKib;
  private final int passes;
  private final Semaphore turns;

  /** A stored hash names its own cost, so these may change. */
  public Passwords(int memoryKib, int passes, int atOnce) {
    this.memoryKib = memoryKib;
    this.passes = passes;
    turns = new Semaphore(atOnce, true);
  }

  /** Returns 19 MiB and two passes, on up to a quarter of the cores. */
  public static Passwords standard() {
    return new Passwords(
        19 * 1024, 2, Math.max(1, Math.min(4, Runtime.getRuntime().availableProcessors() / 4)));
  }

  /** Checks a new password and returns what to store. */
  String hash(String password) {
    if (password.length() < MIN_LENGTH || password.length() > MAX_LENGTH) {
      throw new Refusal.Invalid(
          "password",
          "A password must have %s to %s characters.".formatted(MIN_LENGTH, MAX_LENGTH));
    }
    byte[] salt = SecretGenerator.bytes(SALT_BYTES);
    return stored(salt, derive(password, salt, memoryKib, passes));
  }

  /** Returns a hash that no password fits, and that takes as long to try as any other. */
  String decoy() {
    return stored(SecretGenerator.bytes(SALT_BYTES), SecretGenerator.bytes(HASH_BYTES));
  }

  boolean matches(String password, String stored) {
    Matcher parts = STORED.matcher(stored);
    if (password.length() > MAX_LENGTH || !parts.matches()) {
      return false;
    }
    Base64.Decoder base64 = Base64.getDecoder();
    byte[] hash =
        derive(
            password,
            base64.decode(parts.group(3)),
            Integer.parseInt(parts.group(1)),
            Integer.parseInt(parts.group(2)));
    return MessageDigest.isEqual(hash, base64.decode(parts.group(4)));
  }

  private String stored(byte[] salt, byte[] hash) {
    Base64.Encoder base64 = Base64.getEncoder().withoutPadding();
    return "$argon2id$v=19$m=%s,t=%s,p=1$%s$%s"
        .formatted(memoryKib, passes, base64.encodeToString(salt), base64.encodeToString(hash));
  }

  private byte[] derive(String password, byte[] salt, int kib, int iterations) {
    awaitTurn();
    try {
      Argon2BytesGenerator argon = new Argon2BytesGenerator();
      argon.init(
          new Argon2Parameters.Builder(Argon2Parameters.ARGON2_id)
              .withVersion(Argon2Parameters.ARGON2_VERSION_13)
              .withMemoryAsKB(kib)
              .withIterations(iterations)
              .withParallelism(1)
              .withSalt(salt)
              .build());
      byte[] hash = new byte[HASH_BYTES];
      argon.generateBytes(
          Normalizer.normalize(password, Normalizer.Form.NFKC).getBytes(StandardCharsets.UTF_8),
          hash);
      return hash;
    } finally {
      turns.release();
    }
  }

  private void awaitTurn() {
    try {
      if (turns.tryAcquire(PATIENCE.toSeconds(), TimeUnit.SECONDS)) {
        return;
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Refusal.TooMany("Too many people are signing in at once.", PATIENCE);
  }
}
