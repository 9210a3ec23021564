package kingmaker.arena.bot.build;

import java.nio.file.Path;

/** The user's cache folder, for files that can be recreated. */
public final class CacheFolder {
  private CacheFolder() {}

  public static Path named(String name) {
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return (cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache))
        .resolve("kingmaker")
        .resolve(name);
  }
}
