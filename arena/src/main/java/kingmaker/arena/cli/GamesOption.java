package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.match.games.GameJars;
import kingmaker.sdk.game.Games;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that adds games from jars, for commands to mix in. */
final class GamesOption {
  @Option(
      names = "--games",
      paramLabel = "PATH",
      description = "Add the games in a jar, or in a folder of jars. May be repeated.")
  List<Path> paths = new ArrayList<>();

  private @Nullable GameJars loaded;

  /** Returns the bundled games and the added ones. */
  Games games() {
    return loaded().games();
  }

  /** Returns the absolute path of every jar that was added, each once. */
  List<Path> jars() {
    return loaded().jars();
  }

  private GameJars loaded() {
    if (loaded == null) {
      loaded = GameJars.load(paths);
    }
    return loaded;
  }
}
