package kingmaker.arena.server.competition;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;

/**
 * Limits wrong passwords. The tight limit is on one username from one address, so a class behind
 * one address does not share it, and a stranger elsewhere cannot use it up.
 */
final class LoginLimits {
  private static final Duration WINDOW = Duration.ofMinutes(15);
  private static final Quota PER_PAIR = new Quota(10, WINDOW);
  private static final Quota PER_USERNAME = new Quota(100, WINDOW);
  private static final Quota PER_ADDRESS = new Quota(1000, WINDOW);

  /** The hashing's own pace keeps real numbers far below this. */
  private static final int MAX_KEPT = 100_000;

  /** A try at a password. It counts as wrong from the start, so that tries at once count too. */
  record Attempt(String username, String address, Instant time) {}

  private final Deque<Attempt> attempts = new ArrayDeque<>();

  synchronized Attempt begin(String username, String address, Instant now) {
    while (!attempts.isEmpty()
        && (attempts.size() >= MAX_KEPT
            || !attempts.getFirst().time().isAfter(now.minus(WINDOW)))) {
      attempts.removeFirst();
    }
    String message = "There have been too many wrong passwords.";
    Predicate<Attempt> sameName = attempt -> attempt.username().equals(username);
    Predicate<Attempt> sameAddress = attempt -> attempt.address().equals(address);
    PER_PAIR.require(times(sameName.and(sameAddress)), now, message);
    PER_USERNAME.require(times(sameName), now, message);
    PER_ADDRESS.require(times(sameAddress), now, message);
    Attempt attempt = new Attempt(username, address, now);
    attempts.add(attempt);
    return attempt;
  }

  synchronized void succeeded(Attempt right) {
    attempts.removeIf(
        a -> a.username().equals(right.username()) && a.address().equals(right.address()));
  }

  synchronized void forget(String username) {
    attempts.removeIf(attempt -> attempt.username().equals(username));
  }

  private List<Instant> times(Predicate<Attempt> which) {
    return attempts.stream().filter(which).map(Attempt::time).toList();
  }
}
