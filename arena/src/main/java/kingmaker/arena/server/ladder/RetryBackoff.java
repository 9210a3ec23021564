package kingmaker.arena.server.ladder;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import kingmaker.arena.util.input.Failures;
import kingmaker.arena.util.text.UserLog;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tracks when work that failed through a fault of the server may be retried. The delay doubles each
 * time. No thread waits: callers skip what is not yet due, and do other work.
 */
final class RetryBackoff<K> {
  private static final Logger LOG = LoggerFactory.getLogger(RetryBackoff.class);
  private static final Duration FIRST = Duration.ofSeconds(2);
  private static final int MOST_DOUBLINGS = 7;

  private record Attempts(int count, Instant until) {}

  private final Clock clock;
  private final UserLog log;
  private final Map<K, Attempts> backoff = new HashMap<>();

  RetryBackoff(Clock clock, UserLog log) {
    this.log = log;
    this.clock = clock;
  }

  synchronized void failed(K key, String what, Throwable cause) {
    Attempts last = backoff.get(key);
    int count = last == null ? 0 : last.count() + 1;
    Duration wait = FIRST.multipliedBy(1L << Math.min(count, MOST_DOUBLINGS));
    backoff.put(key, new Attempts(count, clock.instant().plus(wait)));
    log.warning(
        "%s will be tried again in %s s: %s"
            .formatted(what, wait.toSeconds(), Failures.describe(cause)));
    LOG.debug("The failure", cause);
  }

  synchronized void succeeded(K key) {
    backoff.remove(key);
  }

  synchronized boolean isDue(K key) {
    Attempts attempts = backoff.get(key);
    return attempts == null || !clock.instant().isBefore(attempts.until());
  }

  synchronized boolean isPending(K key) {
    return backoff.containsKey(key);
  }
}
