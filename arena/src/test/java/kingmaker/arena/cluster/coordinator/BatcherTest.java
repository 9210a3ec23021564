package kingmaker.arena.cluster.coordinator;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSpec;
import org.junit.jupiter.api.Test;

class BatcherTest {
  private static final Player QUICK = new Player("quick", "");
  private static final Player STRANGER = new Player("stranger", "");

  private final Deque<List<GameSpec>> wave = new ArrayDeque<>();
  private final Batcher batcher = new Batcher(() -> wave.isEmpty() ? List.of() : wave.remove());

  @Test
  void jobsLastAboutTwoSecondsAndShrinkTowardsTheEnd() {
    batcher.recordTime(List.of(QUICK), 0.125);
    add(1000, QUICK);

    List<Integer> sizes = sizes(4);
    assertThat(sizes).startsWith(16, 16).endsWith(1, 1, 1, 1, 1, 1, 1, 1);
    assertThat(sizes).isSortedAccordingTo(Collections.reverseOrder());
    assertThat(sizes.stream().mapToInt(size -> size).sum()).isEqualTo(1000);
  }

  @Test
  void aBotThatHasNotBeenTimedGetsAJobForEachBlock() {
    batcher.recordTime(List.of(QUICK), 0.0001);
    add(3, QUICK);
    add(2, QUICK, STRANGER);
    add(1000, QUICK);

    assertThat(sizes(1)).startsWith(3, 1, 1, Batcher.MOST_BLOCKS);
  }

  private void add(int blocks, Player... bots) {
    Fixture fixture = new Fixture("", 0, 0, 0, List.of(bots), List.of());
    wave.addAll(Collections.nCopies(blocks, List.of(new GameSpec(fixture, null, List.of()))));
  }

  private List<Integer> sizes(int slots) {
    List<Integer> sizes = new ArrayList<>();
    for (int size; (size = batcher.next(slots).size()) > 0; ) {
      sizes.add(size);
    }
    return sizes;
  }
}
