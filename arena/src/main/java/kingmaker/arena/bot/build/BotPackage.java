package kingmaker.arena.bot.build;

import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * What another machine needs to run a bot, apart from the language runtimes.
 *
 * @param files where each file or folder is on this machine, by its path in the unpacked package
 */
public record BotPackage(Label label, SortedMap<String, Path> files) {
  static BotPackage withoutFiles(Kind kind, List<String> words) {
    return new BotPackage(new Label(kind, words, ""), new TreeMap<>());
  }

  /** How the files are run. */
  public enum Kind {
    SAMPLE,
    PERFECT,
    COMMAND,
    FOLDER
  }

  /**
   * The bot's description without its files, as plain data.
   *
   * @param words a command, a folder's arguments, or a sample's name and settings
   * @param dir where it runs, as a path among the files
   */
  public record Label(Kind kind, List<String> words, String dir) {
    /** Returns whether the bot has a folder, even an empty one. */
    public boolean hasFolder() {
      return kind == Kind.COMMAND || kind == Kind.FOLDER;
    }

    /** Returns the bot whose files are now in {@code root}. */
    public BotSource unpackedIn(Path root) {
      // Create the folder, since the package may have no file in it.
      root.resolve(dir).toFile().mkdirs();
      return switch (kind) {
        case SAMPLE -> SampleBot.of(words);
        case PERFECT -> BotSource.perfect(Double.parseDouble(words.get(0)));
        case COMMAND -> BotSource.command(words, root.resolve(dir));
        case FOLDER -> BotSource.folder(root.resolve(dir)).withArgs(words);
      };
    }
  }
}
