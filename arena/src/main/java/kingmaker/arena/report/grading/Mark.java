package kingmaker.arena.report.grading;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import kingmaker.arena.tournament.run.Classroom.HandIn;
import kingmaker.arena.tournament.run.Classroom.Threshold;

/**
 * One row of the grade sheet.
 *
 * @param student the name on the roster, or else the entry's
 * @param id from the roster; may be empty
 * @param scores by staff bot; empty for an entry that did not play
 * @param forfeits the games that the student forfeited against staff bots
 * @param flags what the teacher should look at. They may name classmates and hidden bots.
 * @param games the ids of all the student's games
 * @param folder a name for the feedback that is safe on any system, and unique in the sheet; empty
 *     if no feedback is written
 * @param correction included in all the points
 */
public record Mark(
    String student,
    String id,
    Optional<HandIn> handIn,
    Status status,
    Map<String, StaffScore> scores,
    int forfeits,
    List<String> flags,
    List<Long> games,
    String folder,
    MarkCorrection correction,
    MarkDetails details) {
  public Mark(
      String student,
      String id,
      Optional<HandIn> handIn,
      Status status,
      Map<String, StaffScore> scores,
      int forfeits,
      List<String> flags,
      List<Long> games,
      String folder,
      MarkCorrection correction) {
    this(
        student,
        id,
        handIn,
        status,
        scores,
        forfeits,
        flags,
        games,
        folder,
        correction,
        MarkDetails.NONE);
  }

  /** Makes a mark that comes from its games alone. */
  public Mark(
      String student,
      String id,
      Optional<HandIn> handIn,
      Status status,
      Map<String, StaffScore> scores,
      int forfeits,
      List<String> flags,
      List<Long> games,
      String folder) {
    this(student, id, handIn, status, scores, forfeits, flags, games, folder, MarkCorrection.NONE);
  }

  /** Returns this mark with a correction, and with flags that explain it. */
  public Mark corrected(MarkCorrection by, List<String> notes) {
    List<String> all = Stream.concat(flags.stream(), notes.stream()).toList();
    return new Mark(student, id, handIn, status, scores, forfeits, all, games, folder, by, details);
  }

  /** Returns whether its points may go into a gradebook. */
  public boolean isFinal() {
    return status != Status.INCOMPLETE && status != Status.UNSURE && details.doubt().isEmpty();
  }

  /** Whether the points are final, and if there are none, why. */
  public enum Status {
    GRADED,
    INCOMPLETE,
    BROKEN,
    MISSING,
    UNSURE,
    DISQUALIFIED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  public BigDecimal points(List<Threshold> thresholds) {
    return sum(thresholds, StaffScore::reaches);
  }

  /** Returns the points if every score were at the low end of its interval. */
  public BigDecimal pointsLow(List<Threshold> thresholds) {
    return sum(thresholds, StaffScore::surelyReaches);
  }

  public BigDecimal pointsHigh(List<Threshold> thresholds) {
    return sum(thresholds, StaffScore::mayReach);
  }

  private BigDecimal sum(List<Threshold> thresholds, BiPredicate<StaffScore, BigDecimal> met) {
    BigDecimal sum = details.placePoints();
    for (Threshold threshold : thresholds) {
      StaffScore score = scores.get(threshold.against());
      if (score != null && met.test(score, threshold.percent())) {
        sum = sum.add(threshold.points());
      }
    }
    return correction.apply(sum);
  }
}
