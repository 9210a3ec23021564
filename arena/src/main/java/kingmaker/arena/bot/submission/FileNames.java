package kingmaker.arena.bot.submission;

import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import kingmaker.arena.bot.build.BuildSystem;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.util.text.Printable;

/** What a file's name says about it. A path has forward slashes. */
final class FileNames {
  /** Moodle starts a folder's name with a dot if that stands in for a student's first name. */
  private static final Pattern CLUTTER =
      Pattern.compile(
          "(?is)\\._.*|\\.(?!.*_assignsubmission_).*|__MACOSX|__pycache__|venv|Thumbs\\.db|desktop\\.ini|.*\\.pyc|.*~");

  private static final Pattern ARCHIVE = Pattern.compile("(?is).*\\.(zip|tar|gz|tgz|jar)");
  private static final Pattern DOCUMENT =
      Pattern.compile("(?is)readme|.*\\.(pdf|docx?|odt|rtf|pages|pptx?|md|html?)|readme\\.txt");
  private static final Pattern HEADER = Pattern.compile("(?is).*\\.(h|hpp)");
  private static final Pattern BOT_TOML = Pattern.compile("(?i)bot\\.toml(\\.txt)?");
  private static final Pattern ENDING =
      Pattern.compile("(?i)(?<=.)(\\.tar(-\\d+)?\\.gz|\\.[a-z][a-z0-9]{0,4})$");

  private FileNames() {}

  /** Returns whether a file or folder of this name is never part of a bot. */
  static boolean isClutter(String name) {
    return CLUTTER.matcher(name).matches();
  }

  static boolean isArchive(String path) {
    return ARCHIVE.matcher(path).matches();
  }

  static boolean isDocument(String path) {
    return DOCUMENT.matcher(last(path)).matches();
  }

  static boolean isBotToml(String path) {
    return BOT_TOML.matcher(last(path)).matches();
  }

  static boolean isSource(String path) {
    return language(path).isPresent() || HEADER.matcher(path).matches();
  }

  static boolean isNotebook(String path) {
    return ending(path).equals(".ipynb");
  }

  static boolean isProjectFile(String path) {
    return BuildSystem.of(Set.of(last(path))).isPresent();
  }

  static Optional<Language> language(String path) {
    return switch (ending(path)) {
      case ".py" -> Optional.of(Language.PYTHON);
      case ".java" -> Optional.of(Language.JAVA);
      case ".js", ".mjs", ".cjs" -> Optional.of(Language.JAVASCRIPT);
      case ".cpp", ".cc", ".cxx" -> Optional.of(Language.CPP);
      case ".c" -> Optional.of(Language.C);
      default -> Optional.empty();
    };
  }

  static String last(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** Returns the parent folder's path, with its final slash. */
  static String folder(String path) {
    return path.substring(0, path.lastIndexOf('/') + 1);
  }

  static String stem(String path) {
    return ENDING.matcher(last(path)).replaceFirst("");
  }

  /** Returns the extension in lower case, with its dot. */
  static String ending(String path) {
    return last(path).substring(stem(path).length()).toLowerCase(Locale.ROOT);
  }

  static int depth(String path) {
    return (int) path.chars().filter(c -> c == '/').count();
  }

  /** Returns the name with each accented letter as one character, which macOS does not do. */
  static String composed(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC);
  }

  static String quote(String path) {
    return '"' + Printable.line(Printable.excerpt(path, 100)) + '"';
  }
}
