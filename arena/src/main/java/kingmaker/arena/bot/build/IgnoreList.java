package kingmaker.arena.bot.build;

import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/**
 * Matches the files in a bot's folder that are not part of the bot. A pattern with no slash matches
 * a name at any depth, and one with a slash matches a path from the top of the folder.
 */
final class IgnoreList implements Predicate<Path> {
  private static final List<String> CLUTTER =
      List.of(
          ".*",
          "__pycache__",
          "__MACOSX",
          "node_modules",
          "/venv",
          "*.pyc",
          "*.log",
          "*.md",
          "*.iml",
          "*~",
          "Thumbs.db",
          "desktop.ini",
          "kingmaker.db*");

  /** Ignored only where the arena does the building. Otherwise these may be the bot itself. */
  private static final List<String> BUILD_OUTPUT =
      List.of("/target", "/build", "/out", "/cmake-build-*", "*.class", "*.o", "a.out");

  private final List<PathMatcher> matchers = new ArrayList<>();

  /** Throws {@link java.util.regex.PatternSyntaxException} for a malformed pattern. */
  IgnoreList(List<String> extra, boolean built) {
    CLUTTER.forEach(this::add);
    extra.forEach(this::add);
    if (built) {
      BUILD_OUTPUT.forEach(this::add);
    }
  }

  /** Returns whether a file or folder, given from the top of the bot's folder, is ignored. */
  @Override
  public boolean test(Path relative) {
    return matchers.stream().anyMatch(matcher -> matcher.matches(relative));
  }

  private void add(String pattern) {
    String glob = pattern.replace('\\', '/').replaceFirst("/$", "");
    PathMatcher matcher =
        FileSystems.getDefault().getPathMatcher("glob:" + glob.replaceFirst("^\\.?/", ""));
    matchers.add(glob.contains("/") ? matcher : path -> matcher.matches(path.getFileName()));
  }
}
