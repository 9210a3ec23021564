package kingmaker.arena.bot.submission;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.Language;
import kingmaker.arena.bot.build.SourceText;

/** A source file, read only as far as needed to recognise it. It is not validated. */
record SubmissionSource(String path, String text) {

  private static final Pattern SLASH_COMMENT = Pattern.compile("//.*|(?s:/\\*.*?(\\*/|\\z))");
  private static final Pattern HASH_COMMENT = Pattern.compile("#.*|(?s:\"\"\".*?(\"\"\"|\\z))");
  private static final Pattern IMPORT =
      Pattern.compile("^\\s*+(from\\s|import\\b|#\\s*+include|}\\s*+from)|\\brequire\\(");
  private static final Pattern NOT_A_NAME = Pattern.compile("[^\\p{L}\\p{N}_-]+");

  /** Returns the source files among these, without their comments. */
  static List<SubmissionSource> all(Map<String, byte[]> files) {
    return files.entrySet().stream()
        .filter(file -> FileNames.isSource(file.getKey()))
        .map(file -> of(file.getKey(), file.getValue()))
        .toList();
  }

  static SubmissionSource of(String path, byte[] bytes) {
    boolean python = FileNames.language(path).equals(Optional.of(Language.PYTHON));
    String text = SourceText.searchable(bytes);
    return new SubmissionSource(
        path, (python ? HASH_COMMENT : SLASH_COMMENT).matcher(text).replaceAll(" "));
  }

  String stem() {
    return FileNames.stem(path);
  }

  boolean has(Pattern pattern) {
    return pattern.matcher(text).find();
  }

  /** Returns the words of its import lines, among which are the stems of the files that it uses. */
  Set<String> imports() {
    return text.lines()
        .filter(IMPORT.asPredicate())
        .flatMap(NOT_A_NAME::splitAsStream)
        .collect(Collectors.toSet());
  }

  /** Returns the code without imports, white space or its own name, for detecting copies. */
  String essence() {
    return text.lines()
        .filter(line -> !IMPORT.matcher(line).find() && !line.stripLeading().startsWith("package "))
        .collect(Collectors.joining("\n"))
        .replaceAll(path.endsWith(".java") ? "\\b" + Pattern.quote(stem()) + "\\b" : "\\A", "")
        .replaceAll("\\s+", "");
  }
}
