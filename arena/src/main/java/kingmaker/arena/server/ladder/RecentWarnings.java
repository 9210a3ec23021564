package kingmaker.arena.server.ladder;

import java.time.Clock;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.util.text.UserLog;

/** Passes warnings on, and keeps the latest for the organiser's pages. Thread-safe. */
public final class RecentWarnings implements UserLog {
  private static final int KEPT = 50;

  /** A message, when it last came, and how often. */
  public record Warning(String message, Instant last, int count) {}

  private final UserLog next;
  private final Clock clock;
  private final Map<String, Warning> latest = new LinkedHashMap<>();

  public RecentWarnings(UserLog next, Clock clock) {
    this.next = next;
    this.clock = clock;
  }

  @Override
  public void warning(String message) {
    synchronized (this) {
      Warning earlier = latest.remove(message);
      latest.put(
          message,
          new Warning(message, clock.instant(), earlier == null ? 1 : earlier.count() + 1));
      if (latest.size() > KEPT) {
        latest.remove(latest.keySet().iterator().next());
      }
    }
    next.warning(message);
  }

  @Override
  public void notice(String message) {
    next.notice(message);
  }

  /** Returns the newest first. */
  public synchronized List<Warning> list() {
    List<Warning> all = new ArrayList<>(latest.values());
    Collections.reverse(all);
    return all;
  }

  public synchronized void clear() {
    latest.clear();
  }
}
