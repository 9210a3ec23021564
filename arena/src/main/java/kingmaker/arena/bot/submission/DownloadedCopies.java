package kingmaker.arena.bot.submission;

import static kingmaker.arena.bot.submission.FileNames.quote;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Undoes the number that a browser adds to a name at a second download, as in "bot (1).py". */
final class DownloadedCopies {
  private static final Pattern NUMBER = Pattern.compile(" ?\\(\\d{1,3}\\)(?=\\.[^/.]+$)");

  private DownloadedCopies() {}

  /**
   * Returns the files under their plain names, if the bot needs those. A hand-in that works as it
   * is keeps its names, and so its fingerprint.
   */
  static SortedMap<String, byte[]> renamed(SortedMap<String, byte[]> given)
      throws SubmissionRefusedException {
    List<String> copies =
        given.keySet().stream().filter(path -> !given.containsKey(plain(path))).toList();
    if (copies.isEmpty() || !needsPlainNames(copies, given)) {
      return given;
    }
    SortedMap<String, byte[]> files = new TreeMap<>(given);
    Map<String, String> sources = new TreeMap<>();
    for (String copy : copies) {
      String other = sources.put(plain(copy), copy);
      byte[] earlier = files.put(plain(copy), files.remove(copy));
      if (other != null
          && !FileNames.isDocument(copy)
          && !Arrays.equals(earlier, given.get(copy))) {
        throw new SubmissionRefusedException(
            "it is ambiguous: %s and %s are two versions of one file. Keep one"
                .formatted(quote(other), quote(copy)));
      }
    }
    return files;
  }

  /** Returns a note on the source files that are left aside for another of the same plain name. */
  static String note(Map<String, byte[]> files) {
    List<String> unused =
        files.keySet().stream()
            .filter(path -> FileNames.isSource(path) && !plain(path).equals(path))
            .filter(path -> files.containsKey(plain(path)))
            .map(FileNames::quote)
            .toList();
    return unused.isEmpty() ? "" : " (beside a second version: " + String.join(", ", unused) + ")";
  }

  private static boolean needsPlainNames(List<String> copies, Map<String, byte[]> files) {
    FileMentions mentions = new FileMentions(files);
    for (String copy : copies) {
      String name = plain(copy);
      if (name.endsWith(".java")
          || FileNames.isBotToml(name)
          || FileNames.isProjectFile(name)
          || mentions.has(name)) {
        return true;
      }
    }
    try {
      MainFile.among(SubmissionSource.all(files), Optional.empty());
      return false;
    } catch (SubmissionRefusedException ambiguous) {
      return files.keySet().stream().noneMatch(FileNames::isBotToml);
    }
  }

  private static String plain(String path) {
    return NUMBER.matcher(path).replaceFirst("");
  }
}
