package kingmaker.arena.report.grading;

import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import kingmaker.arena.match.openings.Seeds;

/** Makes folder names that are valid and distinct on every file system. */
final class FolderNames {
  private static final int MAX_LENGTH = 60;
  private static final Pattern WINDOWS_DEVICE = Pattern.compile("con|prn|aux|nul|(com|lpt)\\d");

  private final Set<String> taken = new HashSet<>();

  /** A name that has to be changed gets a hash of it, so that it doesn't depend on the others. */
  String next(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    String plain =
        Normalizer.normalize(lower, Normalizer.Form.NFKD)
            .replaceAll("\\p{M}", "")
            .replaceAll("[^a-z0-9_]+", "-")
            .replaceAll("^-|-$", "");
    String stem =
        plain.isEmpty() ? "student" : plain.substring(0, Math.min(MAX_LENGTH, plain.length()));
    if (!stem.equals(lower) || WINDOWS_DEVICE.matcher(stem).matches()) {
      stem += "-%06x".formatted(Seeds.mix(0, name) & 0xffffff);
    }
    String folder = stem;
    for (int number = 2; !taken.add(folder); number++) {
      folder = stem + "-" + number;
    }
    return folder;
  }
}
