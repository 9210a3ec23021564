package kingmaker.arena.bot.build;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.function.Predicate;
import kingmaker.arena.bot.process.OperatingSystem;

/** Read-only access to a bot's folder, for other packages. */
public final class BotFolder {
  private BotFolder() {}

  /**
   * Returns the bot's own files, by their paths from the folder: those that are neither ignored nor
   * in a virtual environment. The folder need not have a {@code bot.toml}.
   */
  public static SortedMap<String, Path> files(Path dir) {
    boolean described = Files.exists(dir.resolve(BotFile.NAME));
    IgnoreList ignored = described ? BotFile.read(dir).ignored() : new IgnoreList(List.of(), false);
    Predicate<Path> environment =
        path ->
            VirtualEnvironments.contain(
                FolderScan.nameOf(path),
                other -> OperatingSystem.current().isFile(dir.resolve(other)));
    SortedMap<String, Path> files = FolderScan.sources(dir, ignored.or(environment));
    if (described) {
      files.put(BotFile.NAME, dir.resolve(BotFile.NAME));
    }
    return files;
  }

  /** Returns the output of the last successful build, or an empty string if there was none. */
  public static String buildOutput(Path dir) {
    Path file = new BuildFolder(dir).file(BuildFolder.OUTPUT);
    try {
      return Files.exists(file) ? new String(Files.readAllBytes(file), UTF_8) : "";
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
