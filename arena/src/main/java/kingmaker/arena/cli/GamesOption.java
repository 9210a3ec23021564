package kingmaker.arena.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.match.games.GameCopy;
import kingmaker.arena.match.games.GameJars;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.UserLog;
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

  /**
   * Adds the game that came with the first starter among these folders, unless --games was given.
   */
  void orCopyIn(Stream<Path> botFolders, UserLog log) {
    if (paths.isEmpty()) {
      botFolders
          .map(folder -> folder.resolve(GameCopy.FOLDER))
          .filter(Files::isDirectory)
          .findFirst()
          .ifPresent(
              copy -> {
                log.notice("The game is the starter's copy, from " + copy);
                paths = List.of(copy);
                loaded = null;
              });
    }
  }

  private GameJars loaded() {
    if (loaded == null) {
      paths.forEach(GamesOption::refuseCount);
      loaded = GameJars.load(paths);
    }
    return loaded;
  }

  private static void refuseCount(Path path) {
    if (path.toString().matches("\\d+") && !Files.exists(path)) {
      throw new BadInputException(
          "--games %s: this option takes a game's folder or jar. The number of games follows from the rounds, as in 'match --rounds 5'"
              .formatted(path));
    }
  }
}
