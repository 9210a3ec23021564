package kingmaker.arena.server.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.server.ladder.CoreAllocator.Use;
import org.junit.jupiter.api.Test;

class CoreAllocatorTest {
  @Test
  void theServerKeepsAQuarterOfTheCoresAndAtLeastOne() {
    assertThat(divided(2, 2)).isEqualTo("[0] [1]");
    assertThat(divided(8, 4)).isEqualTo("[0] [1, 2, 3]");
    assertThat(divided(8, 8)).isEqualTo("[0, 1] [2, 3, 4, 5, 6, 7]");
    assertThat(divided(2, 1)).isEqualTo("[0] [1]");
    assertThat(divided(1, 1)).isEqualTo("[0] [0]");
  }

  @Test
  void urgentWorkStopsTheLadderAndTheLadderWaitsForIt() throws Exception {
    CoreAllocator cores = new CoreAllocator(Cores.allowed());
    BlockingQueue<String> events = new ArrayBlockingQueue<>(8);
    Semaphore finishCheck = new Semaphore(0);
    Runnable ladder =
        () -> {
          Semaphore stop = new Semaphore(0);
          try (CoreAllocator.Claim claim = cores.claim(cores.game(0), Use.LADDER)) {
            claim.revoked().onCancel(stop::release);
            events.add("ladder plays");
            stop.acquireUninterruptibly();
            events.add("ladder stops");
          }
        };
    Threads.daemon("ladder", ladder);
    assertThat(events.take()).isEqualTo("ladder plays");
    Threads.daemon(
        "check",
        () -> {
          try (CoreAllocator.Claim claim = cores.claim(cores.games(), Use.CHECK)) {
            events.add("check begins");
            finishCheck.acquireUninterruptibly();
            events.add("check ends, revoked: " + claim.revoked().isCancelled());
          }
        });
    assertThat(List.of(events.take(), events.take()))
        .containsExactly("ladder stops", "check begins");
    Thread waiting = Threads.daemon("ladder", ladder);
    assertThat(Threads.await(() -> waiting.getState() == Thread.State.WAITING, 60_000)).isTrue();
    finishCheck.release();
    assertThat(List.of(events.take(), events.take()))
        .containsExactly("check ends, revoked: false", "ladder plays");
    cores.close();
    assertThat(events.take()).isEqualTo("ladder stops");
  }

  private static String divided(int threads, int fair) {
    CoreAllocator cores =
        new CoreAllocator(new Cores(IntStream.range(0, threads).boxed().toList(), fair));
    return cores.server().numbers() + " " + cores.games().numbers();
  }
}
