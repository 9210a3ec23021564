package kingmaker.arena.bot.submission;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import kingmaker.arena.bot.build.Language;

/** Finds the file that starts a bot, if there is one clear candidate. */
final class MainFile {
  private static final Pattern JAVA_MAIN = Pattern.compile("\\bvoid\\s++main\\s*+\\(");
  private static final Pattern C_MAIN = Pattern.compile("\\b(int|auto|void)\\s++main\\s*+\\(");
  private static final Pattern GUARD = Pattern.compile("__main__|require\\.main");
  private static final Pattern USUAL = Pattern.compile("(?i)(my[_-]?)?bot|main");
  private static final Pattern AUXILIARY =
      Pattern.compile(
          "(.*/)?((tests?|node_modules)/.*|(test_[^/]*|[^/]*(_test|\\.test|Tests?)|tests?|setup|conftest|__init__)\\.\\w+)");

  private MainFile() {}

  /** {@code language} is the one that the author named, if any. */
  static String among(List<SubmissionSource> sources, Optional<Language> language)
      throws SubmissionRefusedException {
    List<SubmissionSource> able =
        sources.stream()
            .filter(source -> !AUXILIARY.matcher(source.path()).matches() && canStart(source))
            .filter(s -> language.isEmpty() || FileNames.language(s.path()).equals(language))
            .toList();
    if (able.isEmpty()) {
      throw new SubmissionRefusedException(
          "no file starts the bot: add a main function, or name the file as main in a bot.toml");
    }
    List<SubmissionSource> usual = able.stream().filter(s -> hasUsualName(s.path())).toList();
    List<SubmissionSource> likely = outermost(usual.isEmpty() ? able : usual);
    List<SubmissionSource> guarded = likely.stream().filter(source -> source.has(GUARD)).toList();
    if (likely.size() > 1 && guarded.size() == 1 && languages(likely) == 1) {
      likely = guarded;
    }
    if (likely.size() > 1) {
      throw new SubmissionRefusedException(
          "it is ambiguous: %s could each start the bot. Name one as main in a bot.toml"
              .formatted(
                  likely.stream()
                      .limit(5)
                      .map(source -> FileNames.quote(source.path()))
                      .collect(Collectors.joining(" and "))));
    }
    return likely.get(0).path();
  }

  static boolean hasUsualName(String path) {
    return FileNames.language(path).isPresent() && USUAL.matcher(FileNames.stem(path)).matches();
  }

  private static boolean canStart(SubmissionSource source) {
    return FileNames.language(source.path())
        .map(
            language ->
                switch (language) {
                  case JAVA -> source.has(JAVA_MAIN);
                  case C, CPP -> source.has(C_MAIN);
                  case PYTHON, JAVASCRIPT -> true;
                })
        .orElse(false);
  }

  /** Drops candidates that another one imports, and scripts in deeper folders than the rest. */
  private static List<SubmissionSource> outermost(List<SubmissionSource> sources) {
    Set<String> imported = new HashSet<>();
    for (SubmissionSource source : sources) {
      source.imports().stream().filter(name -> !name.equals(source.stem())).forEach(imported::add);
    }
    List<SubmissionSource> programs =
        sources.stream().filter(s -> !imported.contains(s.stem()) || s.has(GUARD)).toList();
    List<SubmissionSource> left = programs.isEmpty() ? sources : programs;
    int top = left.stream().mapToInt(s -> FileNames.depth(s.path())).min().orElseThrow();
    return left.stream()
        .filter(s -> s.has(JAVA_MAIN) || s.has(C_MAIN) || FileNames.depth(s.path()) == top)
        .toList();
  }

  private static long languages(List<SubmissionSource> sources) {
    return sources.stream().map(source -> FileNames.language(source.path())).distinct().count();
  }
}
