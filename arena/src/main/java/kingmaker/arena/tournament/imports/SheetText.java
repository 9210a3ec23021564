package kingmaker.arena.tournament.imports;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Arrays;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.IoProblems;

/** Decodes a saved spreadsheet, which unlike other text is often in Windows-1252. */
final class SheetText {
  private SheetText() {}

  /** Returns the whole text without byte-order marks. */
  static String read(Path name, InputStream in, int maxBytes) {
    byte[] bytes;
    try {
      bytes = in.readNBytes(maxBytes + 1);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + name + ": " + IoProblems.describe(e), e);
    }
    if (bytes.length > maxBytes) {
      throw new BadInputException(name + " is over the limit of " + maxBytes + " bytes");
    }
    String mark = new String(bytes, 0, Math.min(2, bytes.length), ISO_8859_1);
    boolean wide = mark.equals("þÿ") || mark.equals("ÿþ");
    String text = new String(bytes, wide ? UTF_16 : UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(name + " is not text: save the sheet as CSV in UTF-8");
    }
    int broken = text.indexOf('\uFFFD');
    if (broken >= 0 && !wide && !Arrays.equals(text.getBytes(UTF_8), bytes)) {
      if (text.startsWith("\uFEFF")) {
        long line = text.substring(0, broken + 1).lines().count();
        throw BadInputException.at(name, line, "the file starts as UTF-8, but this line is not");
      }
      return new String(bytes, Charset.forName("windows-1252"));
    }
    return text.replace("\uFEFF", "");
  }
}
