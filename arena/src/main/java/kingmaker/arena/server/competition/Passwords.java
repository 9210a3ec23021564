package kingmaker.arena.server.competition;

import java.text.Normalizer;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.springframework.security.crypto.argon2.Argon2PasswordEncoder;

/**
 * Hashes passwords with Argon2id. Few hashes run at once, so that many logins cannot slow down
 * games.
 */
public final class Passwords {
  public static final int MIN_LENGTH = 8;
  public static final int MAX_LENGTH = 200;

  private static final Duration MAX_WAIT = Duration.ofSeconds(30);
  private static final int SALT_BYTES = 16;
  private static final int HASH_BYTES = 32;

  private final Argon2PasswordEncoder encoder;
  private final Semaphore permits;
  private final String decoy;

  /** A stored hash names its own cost, so these may change. */
  public Passwords(int memoryKib, int passes, int atOnce) {
    encoder = new Argon2PasswordEncoder(SALT_BYTES, HASH_BYTES, 1, memoryKib, passes);
    permits = new Semaphore(atOnce, true);
    decoy = hash(SecretGenerator.secret());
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
    return withPermit(() -> Objects.requireNonNull(encoder.encode(normalized(password))));
  }

  /** Returns the hash of a password that nobody knows. It takes as long to try as any other. */
  String decoy() {
    return decoy;
  }

  boolean matches(String password, String stored) {
    return password.length() <= MAX_LENGTH
        && withPermit(() -> encoder.matches(normalized(password), stored));
  }

  private static String normalized(String password) {
    return Normalizer.normalize(password, Normalizer.Form.NFKC);
  }

  private <T> T withPermit(Supplier<T> hashing) {
    try {
      if (permits.tryAcquire(MAX_WAIT.toSeconds(), TimeUnit.SECONDS)) {
        try {
          return hashing.get();
        } finally {
          permits.release();
        }
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    throw new Refusal.TooMany("Too many people are signing in at once.", MAX_WAIT);
  }
}
