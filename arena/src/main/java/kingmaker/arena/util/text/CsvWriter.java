package kingmaker.arena.util.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;

/** Writes CSV that a spreadsheet opens without running anything in it. */
public final class CsvWriter {
  private static final CSVFormat FORMAT =
      CSVFormat.RFC4180.builder().setRecordSeparator('\n').get();

  /** What starts a formula, also in the full-width forms that East Asian spreadsheets accept. */
  private static final String FORMULA_STARTS = "=+-@＝＋－＠";

  private final Appendable out;

  public CsvWriter(Appendable out) {
    this.out = out;
  }

  /**
   * Writes a row. A number stays a number, and null is an empty cell. Anything else is text: it is
   * made {@link Printable}, and gets an apostrophe before whatever could start a formula.
   */
  public void row(List<? extends @Nullable Object> cells) {
    try {
      boolean first = true;
      for (Object cell : cells) {
        FORMAT.print(text(cell), out, first);
        first = false;
      }
      FORMAT.println(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String text(@Nullable Object cell) {
    if (cell == null) {
      return "";
    }
    if (cell instanceof Number) {
      return new BigDecimal(cell.toString()).toPlainString();
    }
    String text = Printable.line(cell.toString());
    StringBuilder safe = new StringBuilder();
    // Where lists are split at semicolons, a spreadsheet starts a new cell after each one.
    boolean startOfCell = true;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (startOfCell && FORMULA_STARTS.indexOf(c) >= 0) {
        safe.append('\'');
      }
      safe.append(c);
      startOfCell = c == ';' || (startOfCell && (Character.isSpaceChar(c) || c == '"'));
    }
    return safe.toString();
  }
}
