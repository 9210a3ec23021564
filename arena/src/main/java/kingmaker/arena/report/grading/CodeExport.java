package kingmaker.arena.report.grading;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.Starter;
import kingmaker.arena.match.games.GameCopy;
import kingmaker.sdk.game.Game;

/** Lays a class's code out for JPlag or MOSS: a folder for each entry, and the starters apart. */
public final class CodeExport {
  private static final Pattern SOURCE =
      Pattern.compile("(?is).*\\.(py|java|[cm]?js|[ch](pp|xx)?|cc|rs)");
  private static final Pattern GENERATED =
      Pattern.compile("(?s)\\..*|build|target|out|node_modules|vendor");

  private CodeExport() {}

  /**
   * Copies the source files from each entry's folder. A group's code is there once. The forward
   * models of the {@code games} go with the starters.
   */
  public static void write(SortedMap<String, Path> entries, List<Game> games, Path dir)
      throws IOException {
    FolderNames names = new FolderNames();
    for (Map.Entry<String, Path> entry : entries.entrySet()) {
      Path target =
          Files.createDirectories(dir.resolve("students").resolve(names.next(entry.getKey())));
      copySources(entry.getValue(), target);
    }
    for (Starter starter : Starter.values()) {
      Map<String, String> files = starter.files();
      starter
          .mainForAddedGame(false)
          .ifPresent(code -> files.put("plain/" + starter.mainFile(), code));
      starter
          .mainForAddedGame(true)
          .ifPresent(code -> files.put("model/" + starter.mainFile(), code));
      for (Map.Entry<String, String> file : files.entrySet()) {
        writeBase(
            dir, starter.language().id() + "/" + file.getKey(), file.getValue().getBytes(UTF_8));
      }
    }
    for (Game game : games) {
      for (Map.Entry<String, byte[]> file : GameCopy.pythonModel(game).entrySet()) {
        writeBase(dir, "python/" + game.id() + "/" + file.getKey(), file.getValue());
      }
    }
  }

  private static void writeBase(Path dir, String path, byte[] code) throws IOException {
    if (SOURCE.matcher(path).matches()) {
      Path target = dir.resolve("base").resolve(path);
      Files.createDirectories(target.getParent());
      Files.write(target, code);
    }
  }

  /** A build may have left links in the folder, so none is followed. */
  private static void copySources(Path from, Path to) throws IOException {
    try (Stream<Path> children = Files.list(from)) {
      for (Path child : children.toList()) {
        String name = String.valueOf(child.getFileName());
        if (Files.isDirectory(child, NOFOLLOW_LINKS) && !GENERATED.matcher(name).matches()) {
          copySources(child, to.resolve(name));
        } else if (Files.isRegularFile(child, NOFOLLOW_LINKS) && SOURCE.matcher(name).matches()) {
          Files.copy(child, Files.createDirectories(to).resolve(name));
        }
      }
    }
  }
}
