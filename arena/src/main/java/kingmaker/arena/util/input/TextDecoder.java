package kingmaker.arena.util.input;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.SequenceInputStream;
import java.nio.charset.Charset;
import java.nio.charset.CodingErrorAction;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.util.text.Printable;
import org.mozilla.universalchardet.UnicodeBOMInputStream;
import org.mozilla.universalchardet.UnicodeBOMInputStream.BOM;
import org.mozilla.universalchardet.UniversalDetector;

/**
 * The one place where users' bytes become text. juniversalchardet finds the byte-order mark and
 * guesses the encoding. Its {@code ReaderFactory} does the same, but it accepts no stream and does
 * not say which encoding it chose, so this class calls the two parts that it is made of.
 *
 * @param reader the text, without the byte-order mark
 */
public record TextDecoder(Reader reader, Charset charset, boolean byteOrderMark) {
  /** Replaces invalid bytes. Valid text may contain U+FFFD, but never an unpaired surrogate. */
  private static final char INVALID = '\uDBFF';

  private static final Map<BOM, Charset> MARKED =
      Map.of(BOM.UTF_8, UTF_8, BOM.UTF_16_LE, UTF_16LE, BOM.UTF_16_BE, UTF_16BE);

  /** Decodes a stream as it arrives, by its byte-order mark, or else as {@code unmarked}. */
  public static TextDecoder open(InputStream in, Charset unmarked) throws IOException {
    // On a terminal, the library would wait for a second line. So it sees only the first read.
    byte[] start = new byte[4];
    int length = Math.max(0, in.read(start));
    UnicodeBOMInputStream bytes =
        new UnicodeBOMInputStream(new ByteArrayInputStream(start, 0, length));
    Charset charset = MARKED.getOrDefault(bytes.getBOM(), unmarked);
    Reader reader =
        new InputStreamReader(
            length == 0 ? bytes : new SequenceInputStream(bytes, in),
            charset
                .newDecoder()
                .onMalformedInput(CodingErrorAction.REPLACE)
                .onUnmappableCharacter(CodingErrorAction.REPLACE)
                .replaceWith(String.valueOf(INVALID)));
    return new TextDecoder(reader, charset, bytes.getBOM() != BOM.NONE);
  }

  /** Returns the likeliest encoding of a whole file, or Windows-1252 if the library finds none. */
  public static Charset guess(byte[] file) {
    UniversalDetector detector = new UniversalDetector();
    detector.handleData(file);
    detector.dataEnd();
    return Optional.ofNullable(detector.getDetectedCharset())
        .filter(Charset::isSupported)
        .map(Charset::forName)
        .orElse(Charset.forName("windows-1252"));
  }

  /** Returns whether decoded text came from bytes that are invalid in their encoding. */
  public static boolean hasInvalidBytes(String text) {
    return text.indexOf(INVALID) >= 0 && text.codePoints().anyMatch(c -> c == INVALID);
  }

  /** Returns the encoding that a user named. */
  public static Charset named(String name) {
    try {
      return Charset.forName(name.strip().replace(' ', '-'));
    } catch (IllegalArgumentException e) {
      throw new BadInputException(
          "no encoding is named \"%s\": use a name such as windows-1250, windows-1252 or Shift_JIS"
              .formatted(Printable.excerpt(name, 40)),
          e);
    }
  }
}
