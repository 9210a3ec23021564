package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.sdk.game.Games;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The option that adds games from folders and jars, for commands to mix in. */
final class GamesOption {
  @Option(
      names = "--games",
      paramLabel = "PATH",
      description = "Add a game: its folder or jar, or a folder of those. May be repeated.")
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

  /** Returns the options that give another command the same games, each after a space. */
  String flags() {
    return paths.stream()
        .map(path -> " --games " + ShellWords.quote(path.toAbsolutePath().normalize().toString()))
        .collect(Collectors.joining());
  }

  private GameJars loaded() {
    if (loaded == null) {
      loaded = GameJars.load(paths);
    }
    return loaded;
  }
}
