package kingmaker.arena.store;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.sql.SQLException;
import java.util.concurrent.atomic.AtomicInteger;
import kingmaker.arena.testing.FakeGames;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.FailedException;
import org.junit.jupiter.api.Test;

class DatabaseRetryTest {
  private final UnreachableException outage =
      new UnreachableException("no server", new SQLException());

  private final FakeGames.Messages messages = new FakeGames.Messages();
  private final CancellationToken cancellation = new CancellationToken();
  private final DatabaseRetry retry = new DatabaseRetry(messages, cancellation);
  private final AtomicInteger attempts = new AtomicInteger();

  @Test
  void anOutageIsWaitedOutAndReportedOnce() {
    int result =
        retry.get(
            () -> {
              if (attempts.incrementAndGet() < 3) {
                throw outage;
              }
              return attempts.get();
            });

    assertThat(result).isEqualTo(3);
    assertThat(messages.all).containsExactly("no server. Waiting for it.", "The database is back.");
  }

  @Test
  void cancellingEndsTheWait() {
    Runnable work =
        () -> {
          if (attempts.incrementAndGet() == 2) {
            cancellation.cancel();
          }
          throw outage;
        };

    assertThatThrownBy(() -> retry.run(work)).isSameAs(outage);
    assertThat(attempts).hasValue(2);
    assertThat(messages.all).containsExactly("no server. Waiting for it.");
  }

  @Test
  void otherFailuresAreNotRetried() {
    Runnable work =
        () -> {
          throw new FailedException("attempt " + attempts.incrementAndGet());
        };

    assertThatThrownBy(() -> retry.run(work))
        .isInstanceOf(FailedException.class)
        .hasMessage("attempt 1");
    assertThat(messages.all).isEmpty();
  }
}
