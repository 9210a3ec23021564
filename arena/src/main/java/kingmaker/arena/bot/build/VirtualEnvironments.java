package kingmaker.arena.bot.build;

import java.util.Set;
import java.util.function.Predicate;

/** Recognises the files of a Python or conda environment, whatever its folder is called. */
public final class VirtualEnvironments {
  private static final Set<String> PARTS =
      Set.of(
          "bin",
          "Scripts",
          "lib",
          "Lib",
          "lib64",
          "include",
          "Include",
          "share",
          "etc",
          "pyvenv.cfg");

  private VirtualEnvironments() {}

  /**
   * Returns whether a path belongs to an environment. The bot's own folder may be one, so only the
   * parts that Python puts there count.
   *
   * @param path from the top of the bot's files, with forward slashes
   * @param exists whether there is a file at such a path
   */
  public static boolean contain(String path, Predicate<String> exists) {
    StringBuilder folder = new StringBuilder();
    for (String name : path.split("/", -1)) {
      if ((PARTS.contains(name) && exists.test(folder + "pyvenv.cfg"))
          || exists.test(folder + name + "/conda-meta/history")) {
        return true;
      }
      folder.append(name).append('/');
    }
    return false;
  }
}
