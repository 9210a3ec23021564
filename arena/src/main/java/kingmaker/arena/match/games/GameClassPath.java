package kingmaker.arena.match.games;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import kingmaker.arena.bot.process.OrphanReaper;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TemporaryFolder;
import kingmaker.sdk.game.Game;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/** A temporary class path entry from which a sample bot loads a {@link FolderGame}. */
final class GameClassPath {
  private static final String GAME = "folder-game";

  private final GameFiles files;
  private @Nullable Path written;

  GameClassPath(GameFiles files) {
    this.files = files;
  }

  /** Returns the game's folder within the entry that is on this JVM's class path. */
  static Path installedGame() {
    URL folder = Objects.requireNonNull(ClassLoader.getSystemResource(GAME));
    try {
      return Path.of(folder.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Writes the entry, the first time that it is asked for. */
  synchronized Path folder() {
    if (written == null) {
      try {
        Path root = Files.createTempDirectory("kingmaker-game-").toRealPath();
        OrphanReaper.removeAtEnd(root);
        files.copyTo(root.resolve(GAME));
        Path services = Files.createDirectories(root.resolve("META-INF/services"));
        Files.writeString(services.resolve(Game.class.getName()), FolderGame.class.getName());
        FileUtils.forceDeleteOnExit(root.toFile());
        written = root;
      } catch (IOException e) {
        throw new FailedException(
            "cannot copy the game for the sample bots: " + TemporaryFolder.describe(e), e);
      }
    }
    return written;
  }
}
