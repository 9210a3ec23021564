package kingmaker.arena.server.competition;

import java.math.BigDecimal;
import java.time.Duration;
import kingmaker.arena.store.Version;

/**
 * The time after a team's deadline in which it may still upload, at a price.
 *
 * @param percentADay the share of the points that each day of lateness costs, once it has begun
 */
public record LateWindow(int hours, BigDecimal percentADay) {
  private static final int MAX_HOURS = 24 * 365;
  private static final BigDecimal ALL = BigDecimal.valueOf(100);

  static LateWindow read(FormValues form) {
    int hours = (int) form.integer("late_hours", 0, MAX_HOURS).orElse(0);
    double percent = form.number("late_penalty", 0, 100).orElse(0);
    if (percent > 0 && percent < 1) {
      throw form.problem(
          "late_penalty",
          form.name("late_penalty") + " is out of 100: for a tenth write 10, not 0.1");
    }
    return new LateWindow(
        hours, new BigDecimal(BigDecimal.valueOf(percent).stripTrailingZeros().toPlainString()));
  }

  /** Returns the last moment at which a team with this deadline may upload. */
  public Deadline end(Deadline deadline) {
    return new Deadline(deadline.instant().plus(Duration.ofHours(hours)), deadline.zone());
  }

  /** Returns the percentage that a version loses. An extension granted later can make it 0. */
  BigDecimal penalty(Version version, Deadline deadline) {
    if (!isLate(version, deadline)) {
      return BigDecimal.ZERO;
    }
    long days =
        Duration.between(deadline.instant(), version.received()).minusMillis(1).toDays() + 1;
    return percentADay.multiply(BigDecimal.valueOf(days)).min(ALL);
  }

  /** Returns whether a team with this deadline sent the version in its late window. */
  public static boolean isLate(Version version, Deadline deadline) {
    return version.late() && deadline.hasPassedAt(version.received());
  }
}
