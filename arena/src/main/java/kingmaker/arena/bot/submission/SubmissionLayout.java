package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static kingmaker.arena.bot.submission.FileNames.quote;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.TextDecoder;
import org.apache.commons.io.IOUtils;

/** Normalises a submission's files, however and wherever they were packed. */
final class SubmissionLayout {
  static final String BOT_TOML = "bot.toml";

  /**
   * A starter's copy of an added game. It is for the author's machine, and is no part of the bot.
   */
  private static final String GAME_COPY = "game/";

  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";
  private static final Pattern SCRIPT = Pattern.compile("(?i)(gnu)?makefile|.*\\.(sh|mk)");
  private static final Pattern DECLARED_ENCODING = Pattern.compile("(?m)^\\s*#.*coding[:=]");
  private static final Pattern PUBLIC_CLASS =
      Pattern.compile("(?m)^public\\s++(?:final\\s++)?(?:class|record|enum)\\s++(\\w{1,100})");
  private static final Pattern ANY_CLASS = Pattern.compile("\\bclass\\s++(\\w{1,100})");
  private static final Pattern BUILD_OUTPUT =
      Pattern.compile("(target|build|out|cmake-build-[^/]*)/.*|.*\\.(class|o|exe)");

  /** ELF and Mach-O. */
  private static final List<String> PROGRAM_MARKS =
      List.of("\u007fELF", "\u00cf\u00fa\u00ed\u00fe");

  private SubmissionLayout() {}

  /** Returns the files by their paths from the bot's own folder, with Unix line ends in code. */
  static SortedMap<String, byte[]> tidy(SortedMap<String, byte[]> uploaded)
      throws SubmissionRefusedException {
    SortedMap<String, byte[]> given = DownloadedCopies.renamed(Notebooks.converted(uploaded));
    Optional<String> toml = botToml(given);
    String top = toml.map(FileNames::folder).orElseGet(() -> commonFolder(given));
    SortedMap<String, byte[]> files = new TreeMap<>();
    given.forEach(
        (path, bytes) -> {
          if (path.startsWith(top)) {
            String name = toml.equals(Optional.of(path)) ? BOT_TOML : path.substring(top.length());
            byte[] text = withUnixLines(name, needsUtf8(name, bytes) ? asUtf8(bytes) : bytes);
            files.put(name, Notebooks.withoutMagics(name, text));
          }
        });
    if (files.containsKey(GAME_COPY + "game.toml")
        && files.keySet().stream()
            .anyMatch(path -> !path.startsWith(GAME_COPY) && !FileNames.isDocument(path))) {
      files.keySet().removeIf(path -> path.startsWith(GAME_COPY));
    }
    for (String path : files.keySet()) {
      if (!files.subMap(path + "/", path + "0").isEmpty()) {
        throw new SubmissionRefusedException(
            quote(path) + " is both a file and a folder: rename one");
      }
    }
    return files.containsKey(BOT_TOML) ? files : withLoneSourceRenamed(files);
  }

  /** Build outputs are removed: the arena builds a bot from its sources. */
  static void dropBuildOutput(Map<String, byte[]> files, String main) {
    files
        .entrySet()
        .removeIf(
            file ->
                !file.getKey().equals(main)
                    && (BUILD_OUTPUT.matcher(file.getKey()).matches()
                        || (isProgram(file.getValue()) && !file.getKey().contains(".so"))));
  }

  /** Archives from Windows have no permission bits, so the content decides. */
  static boolean isExecutable(byte[] bytes) {
    return startsWith(bytes, "#!") || isProgram(bytes);
  }

  private static Optional<String> botToml(Map<String, byte[]> files)
      throws SubmissionRefusedException {
    List<String> found =
        files.keySet().stream()
            .filter(FileNames::isBotToml)
            .sorted(Comparator.comparingInt(FileNames::depth))
            .toList();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    String toml = found.get(0);
    String top = FileNames.folder(toml);
    for (String other : found.subList(1, found.size())) {
      if (!other.startsWith(top) || FileNames.folder(other).equals(top)) {
        throw new SubmissionRefusedException(
            "it is ambiguous: %s and %s each describe a bot. Keep one"
                .formatted(quote(toml), quote(other)));
      }
    }
    // What lies outside that folder is dropped, and must not be the real bot.
    for (String other : files.keySet()) {
      if (!other.startsWith(top) && MainFile.hasUsualName(other)) {
        throw new SubmissionRefusedException(
            "it is ambiguous: the bot may be %s, or the one that %s describes. Keep one"
                .formatted(quote(other), quote(toml)));
      }
    }
    return Optional.of(toml);
  }

  /** Returns the innermost folder that holds everything but the documents. */
  private static String commonFolder(SortedMap<String, byte[]> files) {
    List<String> paths = files.keySet().stream().filter(p -> !FileNames.isDocument(p)).toList();
    String folder = FileNames.folder(paths.get(0));
    while (!paths.get(paths.size() - 1).startsWith(folder)) {
      folder = FileNames.folder(folder.substring(0, folder.length() - 1));
    }
    return folder;
  }

  /** Undoes a course system's renaming of an upload, because javac checks file names. */
  private static SortedMap<String, byte[]> withLoneSourceRenamed(SortedMap<String, byte[]> files) {
    List<String> paths = files.keySet().stream().filter(p -> !FileNames.isDocument(p)).toList();
    if (paths.size() > 1) {
      return files;
    }
    byte[] bytes = Objects.requireNonNull(files.get(paths.get(0)));
    String ending = FileNames.ending(paths.get(0));
    String stem = "bot";
    if (ending.equals(".java")) {
      String text = SubmissionSource.of(paths.get(0), bytes).text();
      Matcher named = PUBLIC_CLASS.matcher(text);
      Matcher first = ANY_CLASS.matcher(text);
      stem = named.find() ? named.group(1) : first.find() ? first.group(1) : stem;
    }
    return new TreeMap<>(Map.of(stem + ending, bytes));
  }

  /** Returns text in UTF-8. Text that is valid UTF-8 already stays as it is. */
  static byte[] asUtf8(byte[] bytes) {
    if (Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes)) {
      return bytes;
    }
    try {
      TextDecoder text =
          TextDecoder.open(new ByteArrayInputStream(bytes), TextDecoder.guess(bytes));
      return IOUtils.toByteArray(text.reader(), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** javac and Python refuse any other encoding, unless a Python file declares its own. */
  private static boolean needsUtf8(String path, byte[] bytes) {
    String ending = FileNames.ending(path);
    String start = new String(bytes, 0, Math.min(bytes.length, 400), ISO_8859_1);
    return ending.equals(".java")
        || (ending.equals(".py") && !DECLARED_ENCODING.matcher(start).find());
  }

  private static byte[] withUnixLines(String path, byte[] bytes) {
    if (!FileNames.isSource(path)
        && !SCRIPT.matcher(FileNames.last(path)).matches()
        && !startsWith(bytes, "#!")
        && !startsWith(bytes, BYTE_ORDER_MARK + "#!")) {
      return bytes;
    }
    String text = new String(bytes, ISO_8859_1);
    if (text.indexOf('\0') >= 0) {
      return bytes;
    }
    int start = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
    return text.substring(start).replace("\r\n", "\n").getBytes(ISO_8859_1);
  }

  private static boolean isProgram(byte[] bytes) {
    return PROGRAM_MARKS.stream().anyMatch(mark -> startsWith(bytes, mark));
  }

  private static boolean startsWith(byte[] bytes, String mark) {
    return new String(bytes, 0, Math.min(bytes.length, mark.length()), ISO_8859_1).equals(mark);
  }
}
