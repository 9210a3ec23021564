package kingmaker.arena.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import kingmaker.arena.bot.build.CacheFolder;
import kingmaker.arena.store.Database;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import org.apache.commons.codec.digest.DigestUtils;

/** The folder in which a database's one server builds uploads. */
final class ServerFolder {
  private static final int HASH_DIGITS = 16;

  private ServerFolder() {}

  /** Returns a folder beside a SQLite file, or for a URL one in the user's cache. */
  static Path of(Database database) {
    String name = database.name();
    try {
      return Files.createDirectories(
          database.isOnServer()
              ? CacheFolder.named("server-" + DigestUtils.sha256Hex(name).substring(0, HASH_DIGITS))
              : Path.of(Path.of(name).toRealPath() + "-server"));
    } catch (IOException e) {
      throw new FailedException(
          "cannot use the folder %s: %s".formatted(e.getMessage(), IoProblems.describe(e)), e);
    }
  }
}
