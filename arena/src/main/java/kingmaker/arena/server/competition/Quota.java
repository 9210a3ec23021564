package kingmaker.arena.server.competition;

import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** At most {@code most} events in any time window of this length. */
record Quota(int most, Duration window) {
  Instant since(Instant now) {
    return now.minus(window);
  }

  /**
   * Refuses a new event if the quota is used up. {@code recent} are those after {@link #since}, the
   * oldest first.
   */
  void require(List<Instant> recent, Instant now, String message) {
    if (recent.size() >= most) {
      throw new Refusal.TooMany(
          message, Duration.between(since(now), recent.get(recent.size() - most)));
    }
  }
}
