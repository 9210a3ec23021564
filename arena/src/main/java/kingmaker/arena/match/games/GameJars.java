package kingmaker.arena.match.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.sdk.game.Game;
import kingmaker.sdk.game.Games;
import kingmaker.sdk.game.Rules;

/**
 * Games loaded from users' jars and folders. Each class is tried on its own first, because {@link
 * java.util.ServiceLoader} names no jar in its errors and skips a class that two jars list.
 *
 * @param jars what Java bots need on their class path. A {@link FolderGame} adds nothing to it
 */
public record GameJars(List<Path> jars, Games games) {
  private static final String SERVICES = "META-INF/services/" + Game.class.getName();
  private static final int MAX_SERVICES_BYTES = 64 << 10;

  public static GameJars load(List<Path> paths) {
    if (paths.isEmpty()) {
      return new GameJars(List.of(), Games.installed());
    }
    Map<Path, List<String>> classesByJar = new LinkedHashMap<>();
    List<Path> folders = new ArrayList<>();
    for (Path path : paths) {
      List<Path> here = GameFile.foldersAt(path);
      folders.addAll(here);
      boolean hasGame = !here.isEmpty();
      if (GameFile.folderAt(path).isPresent()) {
        continue;
      }
      for (Path jar : jarsAt(path, hasGame)) {
        hasGame |= !classesByJar.computeIfAbsent(jar, GameJars::listedClasses).isEmpty();
      }
      if (!hasGame) {
        throw problem(path, "no game is there: a jar must name its game's class in " + SERVICES);
      }
    }
    List<Path> jars = List.copyOf(classesByJar.keySet());
    ClassLoader loader =
        new URLClassLoader(
            jars.stream().map(GameJars::url).toArray(URL[]::new), Game.class.getClassLoader());
    Map<String, String> sourceById = new HashMap<>();
    Games.installed().all().forEach(game -> sourceById.put(game.id(), "a bundled game"));
    classesByJar.forEach(
        (jar, classes) -> {
          for (String name : classes) {
            String id = tryGame(jar, name, loader);
            String earlier = sourceById.put(id, "a game in " + jar);
            if (earlier != null) {
              throw problem(jar, "the id \"%s\" of %s is taken by %s".formatted(id, name, earlier));
            }
          }
        });
    return new GameJars(jars, Games.load(loader).with(folderGames(folders, sourceById)));
  }

  private static List<FolderGame> folderGames(List<Path> folders, Map<String, String> sourceById) {
    Map<Path, FolderGame> games = new LinkedHashMap<>();
    for (Path folder : folders) {
      games.computeIfAbsent(
          folder.toAbsolutePath().normalize(),
          unused -> {
            FolderGame game = FolderGame.load(folder);
            String earlier = sourceById.put(game.id(), "the game in " + folder);
            if (earlier != null) {
              throw problem(folder, "the id \"%s\" is taken by %s".formatted(game.id(), earlier));
            }
            return game;
          });
    }
    return List.copyOf(games.values());
  }

  private static List<Path> jarsAt(Path path, boolean mayBeNone) {
    try {
      if (!Files.isDirectory(path)) {
        return List.of(path.toRealPath());
      }
      List<Path> jars = new ArrayList<>();
      try (Stream<Path> files = Files.list(path)) {
        for (Path file : files.filter(GameJars::isJar).sorted().toList()) {
          jars.add(file.toRealPath());
        }
      }
      if (jars.isEmpty() && !mayBeNone) {
        throw problem(
            path,
            "the folder holds no .jar file and no game.toml. `kingmaker new-game DIR` writes a game"
                + " to start from");
      }
      return jars;
    } catch (IOException e) {
      throw problem(path, IoProblems.describe(e));
    }
  }

  private static boolean isJar(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return name.endsWith(".jar") && !name.startsWith(".") && !Files.isDirectory(file);
  }

  private static List<String> listedClasses(Path jar) {
    String text;
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      ZipEntry entry = zip.getEntry(SERVICES);
      if (entry == null) {
        return List.of();
      }
      try (InputStream in = zip.getInputStream(entry)) {
        text = new String(in.readNBytes(MAX_SERVICES_BYTES), UTF_8);
      }
    } catch (ZipException e) {
      throw problem(
          jar,
          Files.isRegularFile(jar.resolveSibling(GameFile.NAME))
              ? "give the game's folder, and not a file in it"
              : "this is not a jar, or it is damaged");
    } catch (IOException e) {
      throw problem(jar, IoProblems.describe(e));
    }
    if (text.startsWith("\uFEFF") || text.indexOf(0) >= 0) {
      throw problem(jar, "Java needs " + SERVICES + " saved as UTF-8 with no byte-order mark");
    }
    return text.lines()
        .map(line -> line.replaceFirst("#.*", "").trim())
        .filter(name -> !name.isEmpty())
        .distinct()
        .toList();
  }

  /** Returns the id of a game that can be created and started. */
  private static String tryGame(Path jar, String name, ClassLoader loader) {
    String fault;
    try {
      Class<?> type = Class.forName(name, true, loader);
      if (Game.class.isAssignableFrom(type)) {
        Game game = (Game) type.getConstructor().newInstance();
        Rules.of(game).start().position();
        if (game.id().matches(Game.ID_PATTERN)) {
          return game.id();
        }
        fault = "has the id \"" + game.id() + "\": use lower-case words joined by hyphens";
      } else {
        fault = "does not implement " + Game.class.getName();
      }
    } catch (ClassNotFoundException e) {
      fault = "is named in " + SERVICES + ", but the jar has no such class";
    } catch (UnsupportedClassVersionError e) {
      fault =
          "was compiled for a newer Java than this one (%s): compile it with javac --release 17"
              .formatted(Runtime.version().feature());
    } catch (NoSuchMethodException | IllegalAccessException | InstantiationException e) {
      fault = "must be a public class with a public constructor that takes no arguments";
    } catch (InvocationTargetException | ExceptionInInitializerError e) {
      fault = "failed as it was created: " + e.getCause();
    } catch (LinkageError e) {
      fault = "is damaged, or needs a class that is missing: " + e;
    } catch (RuntimeException e) {
      fault = "failed as it set up its first position: " + e;
    }
    throw problem(jar, name + " " + fault);
  }

  private static URL url(Path jar) {
    try {
      return jar.toUri().toURL();
    } catch (MalformedURLException e) {
      throw problem(jar, IoProblems.describe(e));
    }
  }

  private static BadInputException problem(Path path, String problem) {
    return new BadInputException("--games " + path + ": " + problem);
  }
}
