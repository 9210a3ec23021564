package kingmaker.arena.util.concurrent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class CancellationTokenTest {
  private final CancellationToken token = new CancellationToken();
  private final List<String> stopped = new ArrayList<>();

  @Test
  void runsEachOpenCallbackOnce() {
    token.onCancel(() -> stopped.add("first"));
    token.onCancel(() -> stopped.add("closed")).close();
    token.onCancel(() -> stopped.add("last"));
    assertThat(stopped).isEmpty();

    token.cancel();
    token.cancel();

    assertThat(stopped).containsExactly("first", "last");
  }

  @Test
  void stopsWorkThatStartsAfterCancelling() throws InterruptedException {
    assertThat(token.await(0)).isFalse();
    token.cancel();

    token.onCancel(() -> stopped.add("late"));

    assertThat(stopped).containsExactly("late");
    assertThat(token.await(0)).isTrue();
    assertThatExceptionOfType(CancellationException.class).isThrownBy(token::throwIfCancelled);
  }

  @Test
  void interruptsRunningWorkAndClearsTheInterruptAfterwards() {
    boolean interrupted =
        token.interrupting(
            () -> {
              token.cancel();
              return Thread.currentThread().isInterrupted();
            });

    assertThat(interrupted).isTrue();
    assertThat(Thread.interrupted()).isFalse();
  }

  @Test
  void doesNotInterruptAThreadWhoseWorkHasEnded() {
    token.interrupting(() -> "done");

    token.cancel();

    assertThat(Thread.interrupted()).isFalse();
  }
}
