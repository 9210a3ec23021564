package kingmaker.arena.bot.submission;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;

/**
 * The names in a zip. Windows writes them in the machine's code page and does not say which, so the
 * one is chosen under which no file is lost and the bot's code finds its files.
 */
final class ZipNames {
  static final Charset DEFAULT = Charset.forName("IBM437");

  private static final List<String> OTHERS =
      List.of(
          "windows-31j",
          "GBK",
          "Big5",
          "x-windows-949",
          "IBM850",
          "IBM852",
          "IBM857",
          "IBM866",
          "x-IBM737",
          "IBM775",
          "windows-1252");

  private final List<ZipArchiveEntry> undeclared;

  ZipNames(List<ZipArchiveEntry> entries) {
    undeclared =
        entries.stream()
            .filter(e -> !e.getName().endsWith("/") || e.getSize() > 0)
            .filter(ZipNames::hasCodePage)
            .toList();
  }

  /** Returns an entry's name. macOS writes UTF-8, also without saying so. */
  static String of(ZipArchiveEntry entry, Charset codePage) {
    if (entry.getNameSource() != ZipArchiveEntry.NameSource.NAME) {
      return entry.getName();
    }
    return new String(entry.getRawName(), hasCodePage(entry) ? codePage : UTF_8);
  }

  /**
   * Returns the code pages that lose the fewest files, the likeliest first. In some, a letter's
   * second byte is that of a backslash, so another would turn "表.py" into a hidden file.
   */
  List<Charset> candidates() {
    List<Charset> valid =
        Stream.concat(
                Stream.of(DEFAULT),
                OTHERS.stream().filter(Charset::isSupported).map(Charset::forName))
            .filter(codePage -> names(codePage).noneMatch(name -> name.contains("\uFFFD")))
            .toList();
    long fewest = valid.stream().mapToLong(this::lost).min().orElseThrow();
    return valid.stream().filter(codePage -> lost(codePage) == fewest).toList();
  }

  /** Returns the first candidate under which the code mentions the most of the names. */
  Charset bestFor(Map<String, byte[]> files) {
    Charset best = DEFAULT;
    long most = -1;
    FileMentions mentions = new FileMentions(undeclared.isEmpty() ? Map.of() : files);
    for (Charset codePage : candidates()) {
      long found = names(codePage).filter(name -> mentions.has(name.replace('\\', '/'))).count();
      if (found > most) {
        best = codePage;
        most = found;
      }
    }
    return best;
  }

  private Stream<String> names(Charset codePage) {
    return undeclared.stream().map(entry -> of(entry, codePage));
  }

  private long lost(Charset codePage) {
    return names(codePage)
        .filter(
            name ->
                name.endsWith("\\")
                    || Stream.of(name.split("[/\\\\]", -1)).anyMatch(FileNames::isClutter))
        .count();
  }

  private static boolean hasCodePage(ZipArchiveEntry entry) {
    byte[] raw = entry.getRawName();
    return entry.getNameSource() == ZipArchiveEntry.NameSource.NAME
        && !Arrays.equals(new String(raw, UTF_8).getBytes(UTF_8), raw);
  }
}
