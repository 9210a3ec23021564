package kingmaker.arena.server.competition;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.TimeMeter;
import java.time.Duration;
import java.time.Instant;

/**
 * Limits wrong passwords. The lowest limit is on one username from one address, so a class behind
 * one address does not share it, and somebody at another address cannot use it up. Each count
 * starts again 15 minutes after its first attempt.
 */
final class LoginLimits {
  private static final Duration WINDOW = Duration.ofMinutes(15);

  /** Hashing is slow, so real numbers stay far below this. */
  private static final int MAX_BUCKETS = 100_000;

  /** A login attempt. It counts as wrong until it succeeds, so that parallel attempts count too. */
  record Attempt(String username, String address) {}

  private final Limit<Attempt> perPair = new Limit<>(10);
  private final Limit<String> perUsername = new Limit<>(100);
  private final Limit<String> perAddress = new Limit<>(1000);
  private long nowNanos;

  synchronized Attempt begin(String username, String address, Instant now) {
    nowNanos = Duration.between(Instant.EPOCH, now).toNanos();
    Attempt attempt = new Attempt(username, address);
    perPair.require(attempt);
    perUsername.require(username);
    perAddress.require(address);
    perPair.count(attempt);
    perUsername.count(username);
    perAddress.count(address);
    return attempt;
  }

  /** Takes the attempts at this username from this address out of all three counts. */
  synchronized void succeeded(Attempt attempt) {
    Bucket pair = perPair.buckets.asMap().remove(attempt);
    long used = pair == null ? 0 : perPair.capacity - pair.getAvailableTokens();
    perUsername.refund(attempt.username(), used);
    perAddress.refund(attempt.address(), used);
  }

  synchronized void forget(String username) {
    perPair.buckets.asMap().keySet().stream()
        .filter(attempt -> attempt.username().equals(username))
        .toList()
        .forEach(this::succeeded);
    perUsername.buckets.invalidate(username);
  }

  /** One token bucket for each key, timed by the clock that {@link #begin} is given. */
  private final class Limit<K> implements TimeMeter {
    private final int capacity;
    private final Cache<K, Bucket> buckets =
        Caffeine.newBuilder()
            .maximumSize(MAX_BUCKETS)
            .expireAfterWrite(WINDOW)
            .ticker(() -> nowNanos)
            .executor(Runnable::run)
            .build();

    Limit(int capacity) {
      this.capacity = capacity;
    }

    void require(K key) {
      Bucket bucket = buckets.getIfPresent(key);
      if (bucket != null && bucket.getAvailableTokens() == 0) {
        long wait = bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill();
        throw new Refusal.TooMany(
            "There have been too many wrong passwords.", Duration.ofNanos(wait));
      }
    }

    void count(K key) {
      buckets.get(key, unused -> newBucket()).consumeIgnoringRateLimits(1);
    }

    void refund(K key, long attempts) {
      Bucket bucket = buckets.getIfPresent(key);
      if (bucket != null && attempts > 0) {
        bucket.addTokens(attempts);
      }
    }

    private Bucket newBucket() {
      return Bucket.builder()
          .addLimit(limit -> limit.capacity(capacity).refillIntervally(capacity, WINDOW))
          .withCustomTimePrecision(this)
          .build();
    }

    @Override
    public long currentTimeNanos() {
      return nowNanos;
    }

    @Override
    public boolean isWallClockBased() {
      return true;
    }
  }
}
