package kingmaker.arena.tournament.imports;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.arena.util.input.TextDecoder;
import org.apache.commons.io.IOUtils;

/**
 * The text of a saved spreadsheet, and how it was encoded. Unlike other input, it is often not
 * Unicode.
 *
 * @param name what messages call the file
 * @param text the whole file, with its own line endings and without byte-order marks
 * @param warnings says which encoding was used, if that was a guess
 */
public record SheetFile(
    Path name, String text, Charset charset, boolean byteOrderMark, List<String> warnings) {
  private static final Pattern NON_ASCII_CELL =
      Pattern.compile("[\\w ]{0,20}[^\\p{ASCII}][^,;|\"\\p{Cntrl}]{0,20}");

  /**
   * The user's choice of encoding for a sheet that is not Unicode.
   *
   * @param setting how the user names one, for messages, such as {@code --encoding}
   */
  public record Encoding(Optional<Charset> named, String setting) {
    /** A blank name leaves the encoding to be guessed. */
    public static Encoding of(String name, String setting) {
      return new Encoding(
          name.isBlank() ? Optional.empty() : Optional.of(TextDecoder.named(name)), setting);
    }

    private String remedy() {
      return "save the sheet as CSV in UTF-8, or name its encoding (such as windows-1250) with "
          + setting;
    }
  }

  /** Reads a stream to its end. */
  public static SheetFile read(Path name, InputStream in, int maxBytes, Encoding encoding) {
    try {
      byte[] bytes = in.readNBytes(maxBytes + 1);
      if (bytes.length > maxBytes) {
        throw new BadInputException(name + " is over the limit of " + maxBytes + " bytes");
      }
      Charset guess = TextDecoder.guess(bytes);
      boolean unicode = guess.name().startsWith("UTF");
      TextDecoder decoder =
          TextDecoder.open(
              new ByteArrayInputStream(bytes), unicode ? guess : encoding.named().orElse(guess));
      String text = IOUtils.toString(decoder.reader()).replace("\uFEFF", "");
      if (text.indexOf('\0') >= 0) {
        throw new BadInputException(name + " is not text: save the sheet as CSV in UTF-8");
      }
      if (TextDecoder.hasInvalidBytes(text)) {
        long line = 1 + text.lines().takeWhile(l -> !TextDecoder.hasInvalidBytes(l)).count();
        String remedy = unicode ? "type the line again, and save it" : encoding.remedy();
        throw BadInputException.at(
            name, line, "this is not " + decoder.charset() + " text: " + remedy);
      }
      boolean guessed =
          !unicode && encoding.named().isEmpty() && text.chars().anyMatch(c -> c > 127);
      List<String> warnings = guessed ? List.of(warning(name, text, guess, encoding)) : List.of();
      return new SheetFile(name, text, decoder.charset(), decoder.byteOrderMark(), warnings);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + name + ": " + IoProblems.describe(e), e);
    }
  }

  private static String warning(Path name, String text, Charset guess, Encoding encoding) {
    List<String> samples =
        NON_ASCII_CELL
            .matcher(text)
            .results()
            .map(MatchResult::group)
            .map(String::strip)
            .distinct()
            .limit(3)
            .toList();
    return "%s is not Unicode, and was read as %s, which gives \"%s\". If that is wrong, %s"
        .formatted(name, guess, String.join("\", \"", samples), encoding.remedy());
  }
}
