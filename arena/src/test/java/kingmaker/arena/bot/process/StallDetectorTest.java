package kingmaker.arena.bot.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ref.WeakReference;
import org.junit.jupiter.api.Test;

class StallDetectorTest {
  private static final long MS = 1_000_000;
  private static final Object ALIVE = new Object();

  private final StallDetector quiet =
      new StallDetector(10 * MS, 0, 0, 0, new WeakReference<>(ALIVE));
  private final StallDetector collected =
      new StallDetector(10 * MS, 0, 0, 0, new WeakReference<>(null));

  @Test
  void aWatchdogThatOnlyWaitsForACoreIsNoPause() {
    assertThat(quiet.pausedSince(0, 6 * MS)).isZero();
  }

  @Test
  void aLongGapIsAPauseWhoeverWakesFirst() {
    assertThat(quiet.pausedSince(0, 500 * MS)).isEqualTo(499 * MS);
    assertThat(quiet.next(500 * MS).stalled()).isEqualTo(499 * MS);
  }

  @Test
  void aGapBeforeTheTurnIsNotItsPause() {
    StallDetector later = new StallDetector(10 * MS, 500 * MS, 499 * MS, 0, quiet.canary());
    assertThat(later.pausedSince(later.stalledBy(500 * MS), 502 * MS)).isZero();
  }

  @Test
  void aCollectionAtTheEndOfATurnIsAPause() {
    assertThat(collected.pausedSince(0, 4 * MS)).isEqualTo(4 * MS);
    assertThat(collected.next(4 * MS).pausedSince(0, 4 * MS + 1000)).isEqualTo(4 * MS);
  }
}
