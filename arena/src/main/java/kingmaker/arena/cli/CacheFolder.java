package kingmaker.arena.cli;

import java.nio.file.Path;

/** Where the user keeps what can be made again. */
final class CacheFolder {
  private CacheFolder() {}

  static Path named(String name) {
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache))
        .resolve("kingmaker")
        .resolve(name);
  }
}
