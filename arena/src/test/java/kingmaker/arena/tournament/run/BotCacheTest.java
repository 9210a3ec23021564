package kingmaker.arena.tournament.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.match.referee.BotRuntime;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BotCacheTest {
  private static final Entry RANDOM =
      new Entry("random", BotSource.sample("random", OptionalLong.empty()), false);

  @TempDir Path dir;
  private final List<String> unpacked = new ArrayList<>();
  private final BotCache cache = new BotCache(List.of());

  @Test
  void anUploadIsUnpackedAgainOnlyIfItsFolderIsLost() throws Exception {
    upload(1, "a");
    upload(1, "a");
    assertThat(unpacked).containsExactly("a");

    Files.delete(dir.resolve("a"));
    upload(1, "a");
    assertThat(unpacked).containsExactly("a", "a");
  }

  @Test
  void aProgramIsReusedUntilItIsPreparedAgain() throws Exception {
    Program first = cache.program(BotRuntime.Settings.DEFAULT, RANDOM);
    assertThat(cache.program(BotRuntime.Settings.DEFAULT, RANDOM)).isSameAs(first);

    cache.prepare(BotRuntime.Settings.DEFAULT, RANDOM);
    assertThat(cache.program(BotRuntime.Settings.DEFAULT, RANDOM)).isNotSameAs(first);
  }

  @Test
  void aClosedCacheBuildsNothing() {
    cache.close();

    assertThatThrownBy(() -> cache.prepare(BotRuntime.Settings.DEFAULT, RANDOM))
        .isInstanceOf(CancellationException.class);
  }

  private void upload(long id, String key) throws Exception {
    cache.upload(
        id,
        () -> {
          unpacked.add(key);
          dir.resolve(key).toFile().mkdir();
          return new Snapshot(key, dir.resolve(key), RANDOM.source(), "", Optional.empty());
        });
  }
}
