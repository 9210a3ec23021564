package kingmaker.arena.bot.build;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import kingmaker.sdk.game.Game;

/** A game whose rules are a program of their own, and are in no jar. */
public interface ProgramGame extends Game {
  /**
   * The rules as source code that a bot in the same language can import.
   *
   * @param main the file with the game's class
   * @param files all that a bot needs, by their paths from its folder
   */
  record ForwardModel(Language language, String main, Map<String, byte[]> files) {}

  /** A file of the game, as it was when the game was loaded. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared or changed.
  record FileContent(byte[] bytes, boolean executable) {
    public Path writeTo(Path file) throws IOException {
      Files.createDirectories(file.resolveSibling(""));
      Files.write(file, bytes);
      if (executable) {
        file.toFile().setExecutable(true);
      }
      return file;
    }
  }

  /** Returns the files of a folder that loads as this game, by their paths from it. */
  SortedMap<String, FileContent> files();

  /** Returns the {@link GameDigest} of all in those files that can change a game. */
  String digest();

  /** Returns the forward model, unless the game is started by a command of its own. */
  Optional<ForwardModel> forwardModel();

  /**
   * Returns a folder that installs this game in a JVM which has it and the arena on its class path.
   * The folder lasts as long as this process.
   */
  Path classPathFolder();
}
