package kingmaker.arena.tournament.imports;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;

/** Fills one column of a teacher's gradebook, and leaves every other byte as it came. */
public final class GradebookFile {
  /** Brightspace wants this column last. */
  private static final String END_OF_LINE = "endoflineindicator";

  /** Canvas's mark for a student who is excused. */
  private static final String EXCUSED = "EX";

  /** What the systems export for a student who has no mark yet. */
  private static final List<String> NO_MARK = List.of("", "-", "Needs Grading", "In Progress");

  private final Roster roster;
  private final Spreadsheet sheet;
  private final String heading;
  private final int column;
  private final boolean added;

  /**
   * The filled gradebook.
   *
   * @param warnings what the teacher should know before importing it
   */
  @SuppressWarnings("ArrayRecordComponent") // It is written out, and never compared.
  public record Filled(byte[] bytes, List<String> warnings) {}

  /** Finds the column, or the place for a new one. Refuses one that cannot take marks. */
  public GradebookFile(Roster roster, String heading) {
    this.roster = roster;
    this.heading = heading.strip();
    sheet = roster.sheet();
    String key = Spreadsheet.key(heading);
    if (key.isEmpty() || heading.chars().anyMatch(Printable::isControl)) {
      throw new BadInputException("give the heading of the column for the marks, such as \"Bot\"");
    }
    boolean exact = sheet.headings().contains(this.heading);
    UnaryOperator<String> form = exact ? text -> text : GradebookFile::folded;
    List<String> among = sheet.headings().stream().map(form).toList();
    int found = among.indexOf(form.apply(this.heading));
    if (found != among.lastIndexOf(form.apply(this.heading))) {
      throw problem("has two columns \"%s\": rename one");
    }
    added = found < 0;
    int last = sheet.header().indexOf(END_OF_LINE);
    column = !added ? found : last >= 0 ? last : sheet.header().size();
    if (Stream.of(Roster.Column.values()).anyMatch(c -> roster.columns().keys(c).contains(key))) {
      throw problem("describes its students in \"%s\": choose another column for the marks");
    }
    if (added && !charset().newEncoder().canEncode(heading)) {
      throw problem("is in an encoding that cannot hold the heading \"%s\": choose another");
    }
    if (added && "=+-@".indexOf(this.heading.charAt(0)) >= 0) {
      throw problem("cannot get the heading \"%s\", which a spreadsheet would run as a formula");
    }
  }

  /** Says where the marks go. */
  public String description() {
    if (!added) {
      return "The marks go into the column \"%s\".".formatted(sheet.headings().get(column));
    }
    return "%s has no column \"%s\", so it gets a new one.%s"
        .formatted(
            sheet.file().name(),
            heading,
            similarHeading().map(near -> " Did you mean \"" + near + "\"?").orElse(""));
  }

  /** Returns the file with each person's points. Where there are none, the cell is blank. */
  public Filled fill(Function<Roster.Person, Optional<BigDecimal>> points, BigDecimal maxPoints) {
    char decimal = decimalSeparator();
    Function<BigDecimal, String> number = value -> value.toPlainString().replace('.', decimal);
    SortedMap<Integer, String> cells = new TreeMap<>();
    List<String> warnings = new ArrayList<>();
    if (added) {
      cells.put(sheet.headerOffset(), heading);
      sheet.forEachRow(
          row -> {
            boolean possible = Roster.isPointsPossible(new Roster.Person(row, roster.columns()));
            cells.put(row.offset(), possible ? number.apply(maxPoints) : "");
          });
      similarHeading().ifPresent(near -> warnings.add(description()));
    } else {
      ColumnMaximum.of(roster, column)
          .filter(most -> most.compareTo(maxPoints) != 0)
          .ifPresent(most -> warnings.add(otherScale(most, maxPoints)));
    }
    int replaced = 0;
    for (Roster.Person person : roster.people()) {
      String old = added ? "" : person.row().cell(column);
      Optional<BigDecimal> mark = points.apply(person);
      if (!old.equalsIgnoreCase(EXCUSED)) {
        cells.put(person.row().offset(), mark.map(number).orElse(""));
        replaced += isLost(old, mark) ? 1 : 0;
      }
    }
    if (replaced > 0) {
      warnings.add(
          "the gradebook replaces %s in the column \"%s\"."
              .formatted(Words.count(replaced, "earlier value"), heading));
    }
    SheetFile file = sheet.file();
    StringBuilder out = new StringBuilder(file.byteOrderMark() ? "\uFEFF" : "");
    int copied = 0;
    for (Map.Entry<Integer, String> cell : cells.entrySet()) {
      copied = write(copied, cell.getKey(), cell.getValue(), out);
    }
    out.append(file.text(), copied, file.text().length());
    return new Filled(out.toString().getBytes(charset()), warnings);
  }

  private String otherScale(BigDecimal most, BigDecimal maxPoints) {
    return "the column \"%s\" is out of %s, but the marks are out of %s. They are not scaled, so change one of the two."
        .formatted(heading, most.stripTrailingZeros().toPlainString(), maxPoints.toPlainString());
  }

  /** Returns whether a cell held a value of the teacher's other than the new mark. */
  private static boolean isLost(String old, Optional<BigDecimal> mark) {
    boolean same =
        mark.flatMap(now -> ColumnMaximum.number(old).filter(was -> was.compareTo(now) == 0))
            .isPresent();
    return !same && !NO_MARK.contains(old);
  }

  private Optional<String> similarHeading() {
    return sheet.headings().stream()
        .filter(other -> Spreadsheet.key(other).startsWith(Spreadsheet.key(heading)))
        .findFirst();
  }

  /** Punctuation stays, as "Task 1.1" is not "Task 11". */
  private static String folded(String heading) {
    return Normalizer.normalize(heading, Normalizer.Form.NFKC)
        .replaceAll("\\s+", "")
        .toLowerCase(Locale.ROOT);
  }

  /** A file of plain ASCII is also UTF-8, which can hold any heading. */
  private Charset charset() {
    Charset read = sheet.file().charset();
    return read.equals(StandardCharsets.US_ASCII) ? UTF_8 : read;
  }

  /** Copies the text up to a row's cell, writes the cell, and returns where copying goes on. */
  private int write(int copied, int row, String value, StringBuilder out) {
    String text = sheet.file().text();
    char separator = sheet.separator();
    int start = row;
    int end = cellEnd(start);
    int reached = 0;
    for (; reached < column && end < text.length() && text.charAt(end) == separator; reached++) {
      start = end + 1;
      end = cellEnd(start);
    }
    boolean quote =
        value.indexOf(separator) >= 0
            || value.contains("\"")
            || (text.startsWith("\"", start) && text.startsWith("\"", sheet.headerOffset()));
    String cell = quote ? '"' + value.replace("\"", "\"\"") + '"' : value;
    if (reached < column) {
      out.append(text, copied, end).append(String.valueOf(separator).repeat(column - reached));
      out.append(cell);
      return end;
    }
    out.append(text, copied, start).append(cell);
    if (added) {
      out.append(separator);
    }
    return added ? start : end;
  }

  /** The parser has accepted the text, but does not say where its cells lie. */
  private int cellEnd(int start) {
    String text = sheet.file().text();
    boolean blank = true;
    boolean hasQuotes = false;
    boolean inQuotes = false;
    for (int at = start; at < text.length(); at++) {
      char c = text.charAt(at);
      if (c == '"' && (blank || hasQuotes)) {
        hasQuotes = true;
        inQuotes = !inQuotes;
      } else if (!inQuotes && (c == sheet.separator() || c == '\r' || c == '\n')) {
        return at;
      }
      blank = blank && Character.isWhitespace(c);
    }
    return text.length();
  }

  /** Follows the file's other numbers. Without any, semicolons imply a decimal comma. */
  private char decimalSeparator() {
    return roster.people().stream()
        .flatMap(person -> IntStream.range(0, sheet.header().size()).mapToObj(person.row()::cell))
        .filter(cell -> cell.matches("\\d+[.,]\\d{1,2}"))
        .map(cell -> cell.contains(",") ? ',' : '.')
        .findFirst()
        .orElse(sheet.separator() == ';' ? ',' : '.');
  }

  private BadInputException problem(String format) {
    return new BadInputException(
        sheet.file().name() + " " + format.formatted(Printable.excerpt(heading, 100)));
  }
}
