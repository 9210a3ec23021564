package kingmaker.arena.tournament.format;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.util.input.Json;

/** A way of deciding who plays whom, with its settings. */
public interface Format {
  /** Returns the value of {@code format} in a tournament file. */
  String name();

  /**
   * Returns the settings as they are stored, for {@link Formats#restore}: by default, the record's
   * components. Their text also seeds a run's games, so its names and order must not change.
   */
  default JsonObject settings() {
    return Json.object(this);
  }

  /** Returns the number of blocks, or the most there can be if it {@link #followsResults}. */
  long blocks(Participants field);

  /**
   * Returns whether results decide what is played. Once such a format has begun, its bots are
   * fixed.
   */
  default boolean followsResults() {
    return false;
  }

  /**
   * Returns the number of rounds, if every round has the same groups. Such a schedule can be
   * shortened or lengthened with its games kept.
   */
  default OptionalInt wholeRounds() {
    return OptionalInt.empty();
  }

  /**
   * Returns an error message if a setting differs from {@code before}, under which games were
   * played, and may not change.
   */
  default Optional<String> objectionToChangeFrom(Format before) {
    return Optional.empty();
  }

  /** Returns what a user should know about the schedule before it is played. */
  default List<String> remarks(Participants field) {
    return List.of();
  }

  /** Returns what a user should know on adding or taking out a bot once games are played. */
  default Optional<String> remarkOnNewField() {
    return Optional.empty();
  }

  /** Returns a new scheduler, which has no results yet. */
  Scheduler begin(Participants field, RatingOptions scoring);
}
