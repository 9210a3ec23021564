package kingmaker.arena.match.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.zip.ZipFile;
import kingmaker.arena.bot.build.ProgramGame;
import kingmaker.arena.bot.build.ProgramGame.ForwardModel;
import kingmaker.arena.match.records.GameOptions;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Rules;

/** The files with which an author runs an added game on their own machine. */
public final class GameCopy {
  /** Where a bot's folder has them. {@code --games} accepts this folder. */
  public static final String FOLDER = "game";

  private static final String MODEL_FILE = "kingmaker_model.json";

  /** What the Python starter's {@code added.py} reads. */
  private record ModelFile(String game, String module, Defaults defaults) {}

  private record Defaults(String variant, int players, Map<String, ?> options) {}

  private GameCopy() {}

  /** Returns the files by their paths from a bot's folder. */
  static SortedMap<String, byte[]> files(Game game) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    if (game instanceof ProgramGame folder) {
      folder.files().forEach((name, file) -> files.put(FOLDER + "/" + name, file.bytes()));
    } else {
      jars(game).forEach((name, bytes) -> files.put(FOLDER + "/" + name, bytes));
    }
    return files;
  }

  /** Returns those of the paths that are programs, and must be marked so. */
  public static Set<String> executables(Game game) {
    Set<String> paths = new TreeSet<>();
    if (game instanceof ProgramGame folder) {
      folder.files().entrySet().stream()
          .filter(file -> file.getValue().executable())
          .forEach(file -> paths.add(FOLDER + "/" + file.getKey()));
    }
    return paths;
  }

  /**
   * Returns the files that give a Python bot its forward model, by their paths from the bot's main
   * file. There are none unless the game is a Python class.
   */
  public static Map<String, byte[]> pythonModel(Game game) {
    Map<String, byte[]> files = new TreeMap<>();
    forwardModel(game)
        .ifPresent(
            model -> {
              Rules usual = Rules.of(game);
              Defaults defaults =
                  new Defaults(usual.variant(), usual.players(), GameOptions.of(usual).all());
              String json = Json.write(new ModelFile(game.id(), module(model), defaults)) + "\n";
              files.putAll(model.files());
              files.put(MODEL_FILE, json.getBytes(UTF_8));
            });
    return files;
  }

  static Optional<ForwardModel> forwardModel(Game game) {
    return game instanceof ProgramGame folder ? folder.forwardModel() : Optional.empty();
  }

  static String module(ForwardModel model) {
    return model.main().replaceFirst("\\.py$", "");
  }

  /** Returns the game's jar, and each added jar that is a library. Other games' are left out. */
  private static Map<String, byte[]> jars(Game game) {
    Map<String, byte[]> jars = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    URL own = game.getClass().getProtectionDomain().getCodeSource().getLocation();
    if (game.getClass().getClassLoader() instanceof URLClassLoader loader) {
      for (URL url : loader.getURLs()) {
        Path jar = path(url);
        if (jar.equals(path(own)) || isLibrary(jar)) {
          // A folder is searched only for visible files that end in .jar.
          String name = String.valueOf(jar.getFileName()).replaceAll("(?i)^\\.+|\\.jar$", "");
          while (jars.containsKey(name + ".jar")) {
            name += "-2";
          }
          jars.put(name + ".jar", read(jar));
        }
      }
    }
    return jars;
  }

  private static boolean isLibrary(Path jar) {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.getEntry("META-INF/services/" + Game.class.getName()) == null;
    } catch (IOException e) {
      throw unreadable(jar, e);
    }
  }

  private static Path path(URL url) {
    try {
      return Path.of(url.toURI());
    } catch (URISyntaxException e) {
      throw new IllegalStateException(e);
    }
  }

  private static byte[] read(Path file) {
    try {
      return Files.readAllBytes(file);
    } catch (IOException e) {
      throw unreadable(file, e);
    }
  }

  private static FailedException unreadable(Path file, IOException e) {
    return new FailedException("cannot read " + file + ": " + IoProblems.describe(e), e);
  }
}
