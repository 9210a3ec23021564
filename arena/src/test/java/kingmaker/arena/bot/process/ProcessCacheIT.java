package kingmaker.arena.bot.process;

import static kingmaker.arena.server.ladder.LadderFixture.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Test;

class ProcessCacheIT {
  @Test
  void aProcessIsReadAgainOnlyOnceItHasRun() throws IOException {
    Needs.linux();
    Process shell =
        new ProcessBuilder("/bin/sh", "-c", "echo; read line; while :; do :; done").start();
    try {
      assertThat(shell.getInputStream().read()).isNotNegative();
      AtomicInteger reads = new AtomicInteger();
      ProcessCache<Integer> cache =
          new ProcessCache<>(pid -> reads.incrementAndGet(), Duration.ZERO, Duration.ofHours(1));
      List<Long> pids = List.of(shell.pid());
      for (int pass = 0; pass < 1000; pass++) {
        cache.get(pids);
      }
      // The CPU time of its start may be counted only after the first pass.
      int whileIdle = reads.get();
      assertThat(whileIdle).isBetween(1, 3);

      shell.getOutputStream().close();
      await(() -> cache.get(pids).get(0) > whileIdle + 3);
    } finally {
      shell.destroyForcibly();
    }
  }
}
