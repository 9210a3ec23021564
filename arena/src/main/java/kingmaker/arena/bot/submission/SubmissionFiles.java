package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.bot.submission.FileNames.quote;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kingmaker.arena.bot.build.VirtualEnvironments;
import kingmaker.arena.util.text.Printable;

/** The files of one hand-in, gathered in memory within the limits. Nothing is on the disk yet. */
final class SubmissionFiles {
  static final int MAX_BYTES = 64 << 20;
  static final int MAX_FILES = 2000;

  /** Includes folders and ignored files. */
  static final int MAX_ENTRIES = 20_000;

  private static final int MAX_PATH_BYTES = 1000;
  static final int MAX_WRITTEN_CHARACTERS = 2000;
  private static final int MAX_NAME_BYTES = 255;

  private final SortedMap<String, byte[]> files = new TreeMap<>();
  private int room = MAX_BYTES;
  private int entries;
  private final Predicate<String> exists;

  /** {@code exists} says whether the upload has a file at a path, to find virtual environments. */
  SubmissionFiles(Predicate<String> exists) {
    this.exists = exists;
  }

  /** Returns the files by path. */
  SortedMap<String, byte[]> files() {
    return files;
  }

  /** Counts an entry of any kind, and returns its normalised path, or nothing if it is ignored. */
  Optional<String> admit(String written) throws SubmissionRefusedException {
    if (++entries > MAX_ENTRIES) {
      throw tooManyEntries();
    }
    // Unicode normalisation takes quadratic time, so limit the length first.
    if (written.length() > MAX_WRITTEN_CHARACTERS) {
      throw badName(written);
    }
    String slashed = FileNames.composed(written).replace('\\', '/');
    List<String> names = parts(slashed);
    if (names.contains("..") || slashed.matches("(?s)(/|[A-Za-z]:/).+")) {
      throw new SubmissionRefusedException(
          quote(written) + " leads out of the bot's folder: pack the folder itself");
    }
    // macOS keeps a folder's icon in a file whose name ends in a carriage return.
    if (names.isEmpty()
        || names.contains("Icon\r")
        || names.stream().anyMatch(FileNames::isClutter)
        || isGenerated(String.join("/", names), exists)) {
      return Optional.empty();
    }
    String path = String.join("/", names);
    if (path.getBytes(UTF_8).length > MAX_PATH_BYTES
        || names.stream().anyMatch(name -> name.getBytes(UTF_8).length > MAX_NAME_BYTES)
        || path.chars().anyMatch(Printable::isControl)) {
      throw badName(written);
    }
    return Optional.of(path);
  }

  /**
   * Returns whether a path is in a virtual environment or in Cargo's output, which can hold more
   * files than the limits allow. Beside a bot.toml, Cargo's output may be the program to run.
   */
  static boolean isGenerated(String path, Predicate<String> exists) {
    int target = ("/" + path + "/").indexOf("/target/");
    String project = path.substring(0, Math.max(0, target));
    return VirtualEnvironments.contain(path, exists)
        || (target >= 0
            && exists.test(project + "Cargo.toml")
            && exists.test(project + "src/main.rs")
            && !exists.test(project + SubmissionLayout.BOT_TOML));
  }

  /** Starts on an archive whose entries have these names. */
  static SubmissionFiles ofArchive(List<String> written) {
    Set<String> paths =
        written.stream()
            .filter(name -> name.length() <= MAX_WRITTEN_CHARACTERS)
            .map(name -> String.join("/", parts(FileNames.composed(name).replace('\\', '/'))))
            .collect(Collectors.toSet());
    return new SubmissionFiles(paths::contains);
  }

  private static List<String> parts(String slashed) {
    return Stream.of(slashed.split("/", -1)).filter(n -> !n.isEmpty() && !n.equals(".")).toList();
  }

  /** Adds a file under an {@link #admit admitted} path. The size that it claims is not trusted. */
  void add(String path, long claimedSize, InputStream content)
      throws IOException, SubmissionRefusedException {
    if (files.size() >= MAX_FILES) {
      throw new SubmissionRefusedException(
          "it is over the limit of 2,000 files: hand in only the bot");
    }
    if (claimedSize > room) {
      throw tooBig();
    }
    byte[] bytes = content.readNBytes(room + 1);
    if (bytes.length > room) {
      throw tooBig();
    }
    room -= bytes.length;
    byte[] earlier = files.put(path, bytes);
    if (earlier != null && !Arrays.equals(earlier, bytes)) {
      throw new SubmissionRefusedException("it holds two different files named " + quote(path));
    }
  }

  private static SubmissionRefusedException badName(String written) {
    return new SubmissionRefusedException(
        "the name " + quote(written) + " is too long or has a control character: rename it");
  }

  static SubmissionRefusedException tooBig() {
    return new SubmissionRefusedException("it is over the limit of 64 MiB: hand in only the bot");
  }

  static SubmissionRefusedException tooManyEntries() {
    return new SubmissionRefusedException(
        "it is over the limit of 20,000 entries: leave out folders such as .git and venv");
  }

  static SubmissionRefusedException notPlain(String path) {
    return new SubmissionRefusedException(
        quote(path) + " is a link or a special file: hand in plain files only");
  }
}
