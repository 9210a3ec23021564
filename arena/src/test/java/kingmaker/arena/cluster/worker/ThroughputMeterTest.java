package kingmaker.arena.cluster.worker;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ThroughputMeterTest {
  private final ThroughputMeter pace = new ThroughputMeter();
  private long second;

  private double after(int seconds, int gamesASecond, boolean working) {
    double last = 0;
    for (int i = 0; i < seconds; i++) {
      pace.add(gamesASecond);
      last = pace.perMinute(SECONDS.toNanos(++second), working);
    }
    return last;
  }

  @Test
  void itFollowsTheLastMinuteOfWorkAndNotTheIdleTimeBefore() {
    assertThat(after(100, 0, false)).isZero();
    assertThat(after(10, 2, true)).isEqualTo(120);
    assertThat(after(60, 5, true)).isEqualTo(300);
    assertThat(after(6, 0, false)).isEqualTo(270);
    assertThat(after(6, 0, false)).isZero();
  }

  @Test
  void slowGamesAreCountedOverLonger() {
    after(1, 0, false);
    after(1, 2, true);
    assertThat(after(239, 0, true)).isEqualTo(0.5);
  }
}
