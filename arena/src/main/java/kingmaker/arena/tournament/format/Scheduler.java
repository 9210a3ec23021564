package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;

/**
 * A format at work on one field. All that it says follows from the set of results that it has
 * heard, never from their order, so resuming and concurrency change nothing. Not thread-safe.
 */
public interface Scheduler {
  /** Hears a stored game: first those of earlier runs, then each new one. */
  default void add(GameResult result) {}

  /**
   * Returns the blocks of a wave, played or not, or nothing once the tournament is over. Waves
   * count from 0, and one is asked for only when all games of those before it have been heard.
   */
  Optional<Iterator<Pairing>> wave(int number);

  /** Returns whether the rest of the schedule is no longer needed. Asked before each game. */
  default boolean isDecided() {
    return false;
  }

  /** Returns the ids of games that were heard but lie beyond the decision, and must not count. */
  default List<Long> surplus() {
    return List.of();
  }

  /** Returns whether a void or start-failed game can be played again without unsettling others. */
  default boolean mayReplay(GameResult result) {
    return true;
  }

  /** Returns the scoring with what the format adds: byes, tie-breaks, its own final order. */
  default RatingOptions shape(RatingOptions scoring) {
    return scoring;
  }

  /** Returns a few characters to show beside the progress bar. */
  default String status() {
    return "";
  }

  /** Returns lines to print below the standings. The caller makes them safe for a terminal. */
  default List<String> summary() {
    return List.of();
  }

  /** Returns fields to add to the standings in JSON. */
  default JsonObject details() {
    return new JsonObject();
  }

  /** Returns every match of a knockout, stage by stage and from top to bottom. */
  default List<BracketMatch> bracket() {
    return List.of();
  }

  /** Returns the path of a sequential test. */
  default Optional<LlrCurve> llrCurve() {
    return Optional.empty();
  }
}
