package kingmaker.arena.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Path;
import java.util.Optional;
import kingmaker.arena.bot.process.Executables;
import kingmaker.arena.bot.process.Posix;

/** What a test can't do without. If it is missing the test is skipped, except in CI. */
public final class Needs {
  private Needs() {}

  public static void that(boolean present, String what) {
    if ("true".equals(System.getenv("CI"))) {
      assertThat(present).as("CI needs %s", what).isTrue();
    }
    assumeTrue(present, "this test needs " + what);
  }

  public static Path program(String name) {
    Optional<Path> found = Executables.find(name, Path.of("."));
    that(found.isPresent(), name + " on the PATH");
    return found.orElseThrow();
  }

  public static void linux() {
    that(Posix.LINUX, "Linux");
  }
}
