package kingmaker.arena.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * Tells {@code kingmaker.cmd} whether a checkout must be built again, since a batch file cannot
 * compare the times of files. The other launcher gives the same paths to {@code find}.
 */
public final class StaleJarCheck {
  private static final List<String> SOURCES =
      List.of(
          "pom.xml",
          "arena/pom.xml",
          "arena/src/main",
          "docs",
          "sample-bots/pom.xml",
          "sample-bots/src/main",
          "sdk/pom.xml",
          "sdk/src/main",
          "sdk/starters",
          "tournaments/books");

  private StaleJarCheck() {}

  /** Takes the checkout, and a file from the start of its last build. Exits with 1 if stale. */
  public static void main(String[] args) throws IOException {
    System.exit(isStale(Path.of(args[0]), Path.of(args[1])) ? 1 : 0);
  }

  static boolean isStale(Path checkout, Path built) throws IOException {
    long builtAt = built.toFile().lastModified();
    for (String source : SOURCES) {
      try (Stream<Path> files = Files.walk(checkout.resolve(source))) {
        if (files.anyMatch(file -> file.toFile().lastModified() > builtAt)) {
          return true;
        }
      }
    }
    return false;
  }
}
