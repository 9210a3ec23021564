package kingmaker.arena.util.text;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import org.jline.utils.WCWidth;

/** A table for a terminal. Cells are made {@link Printable}, and line up in any script. */
public final class TextTable {
  private static final String GAP = "  ";

  private final List<String> headings = new ArrayList<>();
  private final List<Boolean> flushRight = new ArrayList<>();
  private final List<Integer> widths = new ArrayList<>();
  private final List<List<String>> rows = new ArrayList<>();

  /** Adds columns that are flush left, as for names. */
  public TextTable left(String... names) {
    return columns(false, names);
  }

  /** Adds columns that are flush right, as for numbers. */
  public TextTable right(String... names) {
    return columns(true, names);
  }

  /** Adds a row with one cell for each column. */
  public TextTable row(Object... cells) {
    if (cells.length != headings.size()) {
      throw new IllegalArgumentException(cells.length + " cells for the columns " + headings);
    }
    List<String> row = new ArrayList<>();
    for (int column = 0; column < cells.length; column++) {
      row.add(Printable.line(String.valueOf(cells[column])));
      widths.set(column, Math.max(widths.get(column), width(row.get(column))));
    }
    rows.add(row);
    return this;
  }

  /** Returns how many columns of a terminal the table takes. */
  public int width() {
    return widths.stream().mapToInt(width -> width + GAP.length()).sum() - GAP.length();
  }

  /** Returns how many columns of a terminal printable text takes: two for 王, none for an accent. */
  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
      int c = text.codePointAt(i);
      width += c < 0x7F ? 1 : Math.max(0, WCWidth.wcwidth(c));
    }
    return width;
  }

  public void print(PrintWriter out) {
    print(headings, out);
    print(widths.stream().map("-"::repeat).toList(), out);
    rows.forEach(row -> print(row, out));
  }

  private void print(List<String> cells, PrintWriter out) {
    StringBuilder line = new StringBuilder();
    for (int column = 0; column < cells.size(); column++) {
      String cell = cells.get(column);
      String padding = " ".repeat(widths.get(column) - width(cell));
      line.append(flushRight.get(column) ? padding : cell);
      line.append(flushRight.get(column) ? cell : padding).append(GAP);
    }
    out.println(line.toString().stripTrailing());
  }

  private TextTable columns(boolean right, String... names) {
    for (String name : names) {
      String heading = Printable.line(name);
      headings.add(heading);
      flushRight.add(right);
      widths.add(width(heading));
    }
    return this;
  }
}
