package kingmaker.arena.server.ladder;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.submission.Snapshot;
import kingmaker.arena.bot.submission.SubmissionRefusedException;
import kingmaker.arena.match.records.Player;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UploadCacheTest {
  private static final String A = "a".repeat(32);
  private static final String B = "b".repeat(32);

  @TempDir Path dir;
  private final Set<String> inPlay = new HashSet<>();
  private UploadCache cache;

  @BeforeEach
  void open() {
    cache = new UploadCache(dir, () -> inPlay);
  }

  @Test
  void onlySnapshotsThatAreNotInPlayAreEvicted() throws IOException {
    for (String name : Set.of(A + "-maven", B + "-cargo", "evicted-1", "draft-1", "notes")) {
      Files.writeString(Files.createDirectory(dir.resolve(name)).resolve("file"), "");
    }
    inPlay.add(A);

    assertThat(afterEviction()).containsExactlyInAnyOrder(A + "-maven", "draft-1", "notes");
  }

  @Test
  void aVersionThatAnEarlierReleaseFingerprintedIsKept() {
    inPlay.add(B);
    unpack(B, A);

    assertThat(afterEviction()).containsExactly(A);
  }

  @Test
  void aSnapshotStaysWhileItIsUsedAndWhileItsProcessIsKept() {
    cache.leasing(
        () -> {
          unpack(A, A);
          unpack("", B);
          assertThat(afterEviction()).containsExactlyInAnyOrder(A, B);
          return true;
        },
        () -> Set.of(new Player("ada", A)));
    assertThat(afterEviction()).containsExactly(A);

    cache.leasing(() -> false);
    assertThat(afterEviction()).isEmpty();
  }

  private String[] afterEviction() {
    cache.evict();
    return dir.toFile().list();
  }

  private void unpack(String fingerprint, String key) {
    BotSource source = BotSource.sample("random", OptionalLong.empty());
    dir.resolve(key).toFile().mkdir();
    try {
      cache.get(
          fingerprint, () -> new Snapshot(key, dir.resolve(key), source, "", Optional.empty()));
    } catch (SubmissionRefusedException e) {
      throw new AssertionError(e);
    }
  }
}
