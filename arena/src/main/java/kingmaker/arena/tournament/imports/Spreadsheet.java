package kingmaker.arena.tournament.imports;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * A table as spreadsheets save it: with any line ending, split by commas, semicolons, tabs or bars,
 * and with titles above the header and blank rows below it.
 *
 * <p>Columns are known by key: the heading's letters and digits in lower case, so that "Player 1"
 * is {@code player1}.
 */
public final class Spreadsheet {
  private static final int MAX_TITLE_LINES = 100;
  private static final int MAX_HEADER_LENGTH = 1 << 16;
  private static final String SEPARATORS = ",;\t|";
  private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"])\"?[,;\\s]*");
  private static final Pattern LINE = Pattern.compile("([^\r\n]*+)(\r\n|\r|\n|$)");
  private static final Pattern NOT_IN_KEY = Pattern.compile("[^\\p{L}\\p{N}]");

  private final SheetFile file;
  private final List<String> header;
  private final List<String> headings;
  private final int headerLine;
  private final int headerOffset;
  private final char separator;
  private final String body;

  private Spreadsheet(
      SheetFile file,
      List<String> headings,
      int headerLine,
      int headerOffset,
      char separator,
      String body) {
    this.file = file;
    this.headings = headings;
    header = headings.stream().map(Spreadsheet::key).toList();
    this.headerOffset = headerOffset;
    this.headerLine = headerLine;
    this.separator = separator;
    this.body = body;
  }

  /**
   * Finds the header and the separator.
   *
   * @param isHeader whether a line with these keys is the header
   * @param example a good header, for the message when there is none
   */
  public static Spreadsheet of(SheetFile file, Predicate<List<String>> isHeader, String example) {
    String text = file.text();
    String separators = SEPARATORS;
    Matcher lines = LINE.matcher(text);
    for (int number = 1; number <= MAX_TITLE_LINES && lines.find(); number++) {
      String line = lines.group(1);
      Matcher declared = SEPARATOR_LINE.matcher(line);
      if (declared.matches()) {
        separators = declared.group(1);
      }
      for (int i = 0; i < separators.length(); i++) {
        char separator = separators.charAt(i);
        List<String> headings = headings(line, separator);
        if (isHeader.test(headings.stream().map(Spreadsheet::key).toList())) {
          return new Spreadsheet(
              file, headings, number, lines.start(), separator, text.substring(lines.end()));
        }
      }
    }
    throw BadInputException.at(
        file.name(),
        1,
        "no header found.%s The table must start with one such as %s"
            .formatted(likelyHeadings(text), example));
  }

  /** Quotes the first of the top lines that has the most separators. */
  private static String likelyHeadings(String text) {
    return text.lines()
        .limit(MAX_TITLE_LINES)
        .filter(line -> !line.isBlank())
        .max(
            Comparator.comparingLong(
                line -> line.chars().filter(c -> SEPARATORS.indexOf(c) >= 0).count()))
        .map(
            line ->
                " The headings seem to be: "
                    + Printable.excerpt(line.replace('\t', ','), 300)
                    + ".")
        .orElse("");
  }

  /** Returns the text, with its encoding and byte-order mark. */
  public SheetFile file() {
    return file;
  }

  public char separator() {
    return separator;
  }

  /** Returns the columns' keys. */
  public List<String> header() {
    return header;
  }

  /** Returns the columns' headings as they are written. */
  public List<String> headings() {
    return headings;
  }

  /** Returns where the header starts in the file's text. */
  int headerOffset() {
    return headerOffset;
  }

  /** Visits the rows under the header, except blank ones, # comments and repeats of the header. */
  public void forEachRow(Consumer<Row> visitor) {
    long line = headerLine + 1L;
    try (CSVParser parser = CSVParser.parse(body, format(separator))) {
      for (Iterator<CSVRecord> records = parser.iterator(); records.hasNext(); ) {
        CSVRecord record = records.next();
        int offset = file.text().length() - body.length() + (int) record.getCharacterPosition();
        Row row = new Row(line, offset, record.values());
        line = headerLine + parser.getCurrentLineNumber() + 1;
        if (row.isData()) {
          row.checkWidth();
          visitor.accept(row);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      throw BadInputException.at(
          file.name(), line, "a quotation mark is not closed, or text follows it");
    }
  }

  private static CSVFormat format(char separator) {
    return CSVFormat.RFC4180
        .builder()
        .setDelimiter(separator)
        .setIgnoreSurroundingSpaces(true)
        .get();
  }

  private static List<String> headings(String line, char separator) {
    if (line.isEmpty() || line.length() > MAX_HEADER_LENGTH) {
      return List.of();
    }
    try (CSVParser parser = CSVParser.parse(line, format(separator))) {
      return parser.stream().flatMap(CSVRecord::stream).map(String::strip).toList();
    } catch (IOException | UncheckedIOException notCsvWithThisSeparator) {
      return List.of();
    }
  }

  static String key(String heading) {
    return NOT_IN_KEY.matcher(heading).replaceAll("").toLowerCase(Locale.ROOT);
  }

  /** Drops the spaces around a cell, and the marks that make a spreadsheet keep it as text. */
  private static String clean(String cell) {
    String text = cell.replace('\u00A0', ' ').strip();
    if (text.length() >= 3 && text.startsWith("=\"") && text.endsWith("\"")) {
      return text.substring(2, text.length() - 1);
    }
    boolean marked = text.length() > 1 && text.charAt(0) == '\'';
    return marked && "=+-@0123456789".indexOf(text.charAt(1)) >= 0 ? text.substring(1) : text;
  }

  /** One row under the header. */
  public final class Row {
    private final long line;
    private final int offset;
    private final String[] cells;

    private Row(long line, int offset, String[] raw) {
      this.offset = offset;
      this.line = line;
      cells = new String[raw.length];
      for (int i = 0; i < raw.length; i++) {
        cells[i] = clean(raw[i]);
      }
    }

    /** Returns a cell, which is empty if the row or the table has no such column. */
    public String get(String key) {
      int column = header.indexOf(key);
      if (column != header.lastIndexOf(key)) {
        throw BadInputException.at(file.name(), headerLine, "two columns are named " + key);
      }
      return cell(column);
    }

    String cell(int column) {
      return column < 0 || column >= cells.length ? "" : cells[column];
    }

    /** Returns where the row starts in the file's text. */
    public int offset() {
      return offset;
    }

    /** Returns an exception that places a problem on this row's first line. */
    public BadInputException problem(String problem) {
      return BadInputException.at(file.name(), line, problem);
    }

    private boolean isData() {
      int filled = 0;
      boolean repeatsHeader = true;
      for (int i = 0; i < cells.length; i++) {
        filled += cells[i].isEmpty() ? 0 : 1;
        repeatsHeader =
            repeatsHeader && key(cells[i]).equals(i < header.size() ? header.get(i) : "");
      }
      boolean comment = filled == 1 && cells[0].startsWith("#");
      return filled > 0 && !comment && !(repeatsHeader && cells.length >= header.size());
    }

    private void checkWidth() {
      for (int i = header.size(); i < cells.length; i++) {
        if (!cells[i].isEmpty()) {
          throw problem(
              "the row has more cells than the header. Put quotation marks around a cell that"
                  + " holds the separator, as in \"0,5\"");
        }
      }
    }
  }
}
