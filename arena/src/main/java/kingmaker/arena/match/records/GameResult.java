package kingmaker.arena.match.records;

import java.util.List;

/**
 * What schedules and ratings need of a stored game. The arrays are by seat, and are not copied.
 *
 * @param bots indexes in the tournament's list of bots
 * @param forfeited a bit for each seat that forfeited
 * @param copyKey a hash that games with the same moves share, or 0 for one that is never a copy
 */
@SuppressWarnings(
    "ArrayRecordComponent") // Arrays save memory: a million results may be read for one standings
// table.
public record GameResult(
    long id,
    long block,
    int round,
    int[] bots,
    int[] ranks,
    Soundness soundness,
    int forfeited,
    long copyKey,
    List<Double> scores) {
  /** Makes the result of a game without scores. */
  public GameResult(
      long id,
      long block,
      int round,
      int[] bots,
      int[] ranks,
      Soundness soundness,
      int forfeited,
      long copyKey) {
    this(id, block, round, bots, ranks, soundness, forfeited, copyKey, List.of());
  }

  /** Whether a game is final. */
  public enum Soundness {
    SOUND,
    /** Rated, but played again by the next run. */
    START_FAILED,
    /** Not rated, and played again by the next run. */
    VOID
  }

  public boolean isVoid() {
    return soundness == Soundness.VOID;
  }
}
