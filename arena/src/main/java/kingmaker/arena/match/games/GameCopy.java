package kingmaker.arena.match.games;

import java.io.IOException;
import java.net.URISyntaxException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.zip.ZipFile;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.sdk.game.Game;

/** The files with which an author runs an added game on their own machine. */
public final class GameCopy {
  /** Where a bot's folder has them. {@code --games} accepts this folder. */
  public static final String FOLDER = "game";

  private GameCopy() {}

  /** Returns the files by their paths from a bot's folder. */
  static SortedMap<String, byte[]> files(Game game) {
    SortedMap<String, byte[]> files = new TreeMap<>();
    jars(game).forEach((name, bytes) -> files.put(FOLDER + "/" + name, bytes));
    return files;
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
