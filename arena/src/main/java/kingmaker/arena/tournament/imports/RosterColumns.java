package kingmaker.arena.tournament.imports;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;

/** Which of a roster's columns hold what. */
public final class RosterColumns {
  private final Spreadsheet sheet;
  private final Map<Column, List<String>> keys = new EnumMap<>(Column.class);

  RosterColumns(Spreadsheet sheet, Map<Column, String> named) {
    this.sheet = sheet;
    List<String> chosen = named.values().stream().map(Spreadsheet::key).toList();
    for (Column column : Column.values()) {
      String heading = named.getOrDefault(column, "");
      List<String> found =
          wanted(column, named).stream()
              .filter(sheet.header()::contains)
              .filter(key -> !heading.isBlank() || !chosen.contains(key))
              .toList();
      if (found.isEmpty() && !heading.isBlank()) {
        throw new BadInputException(
            "%s has no column \"%s\" for the %s. Its headings are %s"
                .formatted(
                    sheet.file().name(),
                    Printable.excerpt(heading, 60),
                    column.setting(),
                    listed(sheet.headings())));
      }
      keys.put(column, found);
    }
  }

  static List<String> wanted(Column column, Map<Column, String> named) {
    String heading = named.getOrDefault(column, "");
    return heading.isBlank() ? column.keys() : List.of(Spreadsheet.key(heading));
  }

  /** Returns the headings that are read, as they are written, by what they hold. */
  public Map<Column, List<String>> used() {
    Map<Column, List<String>> used = new EnumMap<>(Column.class);
    keys.forEach((column, found) -> used.put(column, found.stream().map(this::heading).toList()));
    used.values().removeIf(List::isEmpty);
    return used;
  }

  public List<String> ignored() {
    List<String> ignored = new ArrayList<>(sheet.headings());
    used().values().forEach(ignored::removeAll);
    ignored.removeIf(String::isEmpty);
    return ignored;
  }

  /** Says which columns are used and which are ignored. */
  public String description() {
    List<String> parts = new ArrayList<>();
    used().forEach((kind, all) -> parts.add(kind.setting().replace('_', ' ') + ": " + listed(all)));
    return "Columns used: %s. Ignored: %s."
        .formatted(String.join("; ", parts), ignored().isEmpty() ? "none" : listed(ignored()));
  }

  Spreadsheet sheet() {
    return sheet;
  }

  List<String> keys(Column column) {
    return keys.getOrDefault(column, List.of());
  }

  /** Returns the key of Canvas's own id. On another roster, "ID" may be any number. */
  Optional<String> canvasId() {
    List<String> header = sheet.header();
    if (header.contains("canvasuserid")) {
      return Optional.of("canvasuserid");
    }
    boolean gradebook =
        header.indexOf("id") > 0
            && (header.contains("sisloginid")
                || header.contains("sisuserid")
                || String.join(",", header).startsWith("student,id,section"));
    return gradebook ? Optional.of("id") : Optional.empty();
  }

  private String heading(String key) {
    return sheet.headings().get(sheet.header().indexOf(key));
  }

  static String listed(List<String> headings) {
    return Printable.excerpt('"' + String.join("\", \"", headings) + '"', 500);
  }
}
