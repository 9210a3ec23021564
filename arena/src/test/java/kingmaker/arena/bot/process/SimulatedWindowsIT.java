package kingmaker.arena.bot.process;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import kingmaker.arena.testing.Needs;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.Timeout.ThreadMode;

@Timeout(value = 30, threadMode = ThreadMode.SEPARATE_THREAD)
class SimulatedWindowsIT {
  @Test
  void theLogCanBeTakenWhileStderrIsBeingRead() throws IOException {
    try (Supervisor supervisor = Supervisor.start(ResourceLimits.NONE, new SimulatedWindows())) {
      ChildProcess child = supervisor.launch(shell("echo hi >&2; read x"), supervisor.newTimer());
      await().until(() -> child.log().text().contains("hi"));

      assertThat(child.takeLog()).isEqualTo("hi\n");
    }
  }

  @Test
  void aHungBotIsLateAndIsNotACrash() throws IOException {
    try (Supervisor supervisor = Supervisor.start(ResourceLimits.NONE, new SimulatedWindows())) {
      DeadlineTimer timer = supervisor.newTimer();
      ChildProcess child = supervisor.launch(shell("sleep 60; echo"), timer);

      timer.begin(child, MILLISECONDS.toNanos(400));
      LineReader.Result result = new LineReader(child).next(timer);

      assertThat(result).isEqualTo(LineReader.Result.LATE);
      assertThat(child.outlivedDeadline()).isTrue();
    }
  }

  @Test
  void aMoveIsChargedItsTimeUnderACoarseTimer() throws IOException {
    try (Supervisor supervisor = Supervisor.start(ResourceLimits.NONE, new SimulatedWindows())) {
      DeadlineTimer timer = supervisor.newTimer();
      ChildProcess child = supervisor.launch(shell("read x; sleep 0.3; echo; read x"), timer);

      timer.begin(child, MILLISECONDS.toNanos(20_000));
      child.write(ByteBuffer.wrap(new byte[] {'\n'}));
      LineReader.Result result = new LineReader(child).next(timer);

      assertThat(result).isEqualTo(LineReader.Result.LINE);
      // A busy machine may really stall. If every tick were a stall, about 20 ms would be left.
      assertThat(timer.end()).isGreaterThan(MILLISECONDS.toNanos(150));
    }
  }

  private static Program shell(String script) {
    return new Program(
        List.of(Needs.program("sh").toString(), "-c", script), Path.of("."), Map.of());
  }
}
