package kingmaker.arena.tournament.imports;

import java.util.regex.Pattern;
import kingmaker.arena.tournament.imports.Roster.Column;
import kingmaker.arena.util.text.Printable;

/** Reads what a roster's row says about lateness. */
public final class LateCells {
  /** Its other values have nothing to do with lateness. */
  private static final String STATUS = "status";

  /** Moodle's is "Submitted for grading - 2 hours late - Graded". */
  private static final Pattern LATE_STATUS = Pattern.compile("(?is)(.*\\d.* )?late( +-.*)?");

  private static final Pattern LATE =
      Pattern.compile("(?i)late|yes|y|true|x|(?=[\\d:.,]*[1-9])[\\d:.,]+( ?\\p{L}+)?( late)?");
  private static final Pattern ON_TIME =
      Pattern.compile("(?i)|-|no|n|false|on time|[0:.,]+( ?\\p{L}+)?");

  private LateCells() {}

  public static boolean isLate(Roster.Person person) {
    return person.columns().keys(Column.LATE).stream()
        .anyMatch(
            key ->
                (key.equals(STATUS) ? LATE_STATUS : LATE).matcher(person.row().get(key)).matches());
  }

  /** Refuses a cell that says neither late nor on time. */
  public static void requireClear(Roster.Person person) {
    for (String key : person.columns().keys(Column.LATE)) {
      String cell = person.row().get(key);
      if (!key.equals(STATUS)
          && !LATE.matcher(cell).matches()
          && !ON_TIME.matcher(cell).matches()) {
        throw person
            .row()
            .problem(
                "late_penalty needs to know whether \"%s\" means late: write yes, no or a time such as 02:30:00"
                    .formatted(Printable.excerpt(cell, 60)));
      }
    }
  }
}
