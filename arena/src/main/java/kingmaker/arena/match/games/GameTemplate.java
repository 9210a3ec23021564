package kingmaker.arena.match.games;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import kingmaker.arena.bot.build.PackagedFiles;
import kingmaker.arena.bot.build.Starter;
import kingmaker.sdk.game.Games;
import org.apache.commons.lang3.StringUtils;

/** A small working game in Python, for a teacher to start from. */
public final class GameTemplate {
  /** The file with the rules. */
  public static final String MAIN = "game.py";

  private static final String PLACEHOLDER = "my-game";

  private GameTemplate() {}

  /** Writes every file or none, and returns the game's id, which comes from the folder's name. */
  public static String writeTo(Path dir) {
    String id = idOf(dir);
    Map<String, String> texts = new TreeMap<>(PackagedFiles.under("/game-kit/template"));
    texts.computeIfPresent(GameFile.NAME, (name, toml) -> toml.replace(PLACEHOLDER, id));
    texts.put(PythonKit.MODULE, PythonKit.module());
    Map<String, byte[]> files = new TreeMap<>();
    texts.forEach((name, text) -> files.put(name, text.getBytes(UTF_8)));
    Starter.write(files, dir);
    return id;
  }

  private static String idOf(Path dir) {
    Path folder = dir.toAbsolutePath().normalize().getFileName();
    String words =
        StringUtils.stripAccents(folder == null ? "" : folder.toString())
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^a-z0-9]+", "-");
    String id = StringUtils.strip(StringUtils.left(words, GameFile.MAX_NAME), "-");
    return id.isEmpty() || Games.installed().find(id).isPresent() ? PLACEHOLDER : id;
  }
}
