package kingmaker.arena.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StaleJarCheckTest {
  @Test
  void aCheckoutIsStaleUnlessItsBuildBeganAfterTheLastEdit(@TempDir Path dir) throws IOException {
    Path checkout = Path.of("..");
    Path built = dir.resolve("built");
    assertThat(StaleJarCheck.isStale(checkout, built)).isTrue();

    Files.createFile(built);
    Files.setLastModifiedTime(built, FileTime.from(Instant.parse("2001-01-01T00:00:00Z")));
    assertThat(StaleJarCheck.isStale(checkout, built)).isTrue();

    Files.setLastModifiedTime(built, FileTime.from(Instant.parse("2099-01-01T00:00:00Z")));
    assertThat(StaleJarCheck.isStale(checkout, built)).isFalse();
  }
}
