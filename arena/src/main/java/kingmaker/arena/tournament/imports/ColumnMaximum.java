package kingmaker.arena.tournament.imports;

import java.math.BigDecimal;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the most points that a course system allows in a column of its gradebook. */
final class ColumnMaximum {
  /** Blackboard and Brightspace put it in the heading. */
  private static final Pattern IN_HEADING =
      Pattern.compile("(?:Total Pts: (?:up to )?|MaxPoints:)([\\d.,]+)");

  private ColumnMaximum() {}

  static Optional<BigDecimal> of(Roster roster, int column) {
    Spreadsheet sheet = roster.sheet();
    Stream.Builder<String> stated = Stream.builder();
    IN_HEADING.matcher(sheet.headings().get(column)).results().forEach(m -> stated.add(m.group(1)));
    sheet.forEachRow(
        row -> {
          if (Roster.isPointsPossible(new Roster.Person(row, roster.columns()))) {
            stated.add(row.cell(column));
          }
        });
    // Moodle's worksheet repeats it in every row.
    if (sheet.header().get(column).equals("grade")) {
      roster.people().forEach(person -> stated.add(person.row().get("maximumgrade")));
    }
    return stated.build().flatMap(text -> number(text).stream()).findFirst();
  }

  /** Reads points with either decimal sign. Three digits after it could be a thousand. */
  static Optional<BigDecimal> number(String cell) {
    return cell.matches("\\d{1,9}([.,](\\d{1,2}|\\d{4,9}))?")
        ? Optional.of(new BigDecimal(cell.replace(',', '.')))
        : Optional.empty();
  }
}
