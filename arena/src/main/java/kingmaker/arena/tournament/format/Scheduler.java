package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.rating.RatingOptions;

/**
 * Decides which blocks of one tournament to play next. Blocks come in <em>waves</em>: those of one
 * wave can be played in any order, and the next wave may depend on their results. Every answer
 * depends only on the set of results added, never on their order, so resuming and concurrency
 * change nothing. Not thread-safe.
 */
public interface Scheduler {
  /** Adds a stored game's result. Those of earlier runs come first, then each new one. */
  default void add(GameResult result) {}

  /**
   * Returns the blocks of a wave, played or not, or nothing once the tournament is over. Waves
   * count from 0, and a wave is requested only after all results of the earlier waves have been
   * added. The iterator may hold blocks back until more results are added, as long as it has a next
   * block whenever all that it gave have their results.
   */
  Optional<Iterator<Pairing>> wave(int number);

  /** Returns whether the rest of the schedule is no longer needed. Asked before each game. */
  default boolean isDecided() {
    return false;
  }

  /**
   * Returns the ids of games that were played after the tournament was decided, and must not count.
   */
  default List<Long> surplus() {
    return List.of();
  }

  /**
   * Returns whether a game that was void or had a failed start can be played again without
   * invalidating later games.
   */
  default boolean mayReplay(GameResult result) {
    return true;
  }

  /**
   * Returns the parameters with which a bot plays a round that was just scheduled, if the format
   * chooses them.
   */
  default Optional<Map<String, BigDecimal>> params(int round, int bot) {
    return Optional.empty();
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

  /** Returns how the parameters moved, if this format tunes them. */
  default Optional<TuningCourse> tuningCourse() {
    return Optional.empty();
  }

  /** Returns the log-likelihood ratio over time, if this is a sequential test. */
  default Optional<LlrCurve> llrCurve() {
    return Optional.empty();
  }
}
