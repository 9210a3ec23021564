package kingmaker.arena.report.grading;

import java.math.BigDecimal;
import java.util.Optional;
import kingmaker.arena.tournament.run.Classroom.Student;

/**
 * What a mark depends on besides the games against the staff.
 *
 * @param person the student's row on the roster
 * @param doubt why the mark must not go into the gradebook; otherwise empty
 * @param place among the entries, from 1; 0 if places earn nothing
 */
public record MarkDetails(
    Optional<Student> person, String doubt, boolean late, int place, BigDecimal placePoints) {
  public static final MarkDetails NONE =
      new MarkDetails(Optional.empty(), "", false, 0, BigDecimal.ZERO);
}
