package kingmaker.arena.tournament.run;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.tournament.imports.Roster;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.tournament.imports.SheetFile;

/**
 * What the teacher decided about marks, beside the thresholds. It is stored with the {@link
 * Classroom}, so its components must keep their names.
 *
 * @param latePenalty the percentage of its points that a late entry loses
 * @param groups whether one member's upload counts for their group; empty if that was not said
 * @param owners by entry, the ids, logins, addresses or names of those whom it belongs to
 */
public record GradingRules(
    BigDecimal latePenalty,
    List<Place> places,
    Optional<Boolean> groups,
    Map<String, List<String>> owners,
    Optional<RosterSource> roster) {
  public static final GradingRules NONE =
      new GradingRules(BigDecimal.ZERO, List.of(), Optional.empty(), Map.of(), Optional.empty());

  /** A place among the first {@code top} entries earns {@code points}. */
  public record Place(int top, BigDecimal points) {}

  /**
   * Where the roster is, and how it is read.
   *
   * @param encoding empty if it is guessed
   * @param columns headings by {@link Column#setting}
   * @param gradeColumn the heading for the marks; empty if no gradebook is written
   */
  public record RosterSource(
      String path, String encoding, Map<String, String> columns, String gradeColumn) {
    /** {@code setting} is how the user names an encoding, for messages. */
    public Roster read(String setting) {
      Map<Column, String> named = new EnumMap<>(Column.class);
      for (Column column : Column.values()) {
        named.put(column, columns.getOrDefault(column.setting(), ""));
      }
      return Roster.read(Path.of(path), SheetFile.Encoding.of(encoding, setting), named);
    }

    public RosterSource at(Path other, String otherEncoding) {
      return new RosterSource(other.toString(), otherEncoding, columns, gradeColumn);
    }
  }

  /** Returns the points for a place, which is counted from 1. */
  public BigDecimal pointsFor(int place) {
    return places.stream()
        .filter(prize -> place <= prize.top())
        .map(Place::points)
        .reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
