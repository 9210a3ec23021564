package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** The names of files that a hand-in's code imports or quotes. */
final class FileMentions {
  private static final Pattern QUOTED_NAME =
      Pattern.compile(
          "[^\"'/\\\\\\n]{1,100}\\.\\w{1,8}(?=[\"'])|[\\p{L}\\p{N}_-]{1,100}\\.\\w{1,8}");

  private final Set<String> stems = new HashSet<>();
  private final Set<String> names = new HashSet<>();

  FileMentions(Map<String, byte[]> files) {
    files.forEach(
        (path, bytes) -> {
          if (FileNames.isSource(path)
              || FileNames.isBotToml(path)
              || FileNames.isProjectFile(path)) {
            String text = FileNames.composed(new String(SubmissionLayout.asUtf8(bytes), UTF_8));
            stems.addAll(new SubmissionSource(path, text).imports());
            QUOTED_NAME.matcher(text).results().map(MatchResult::group).forEach(names::add);
          }
        });
  }

  boolean has(String path) {
    String composed = FileNames.composed(path);
    return names.contains(FileNames.last(composed))
        || (FileNames.isSource(composed) && stems.contains(FileNames.stem(composed)));
  }
}
