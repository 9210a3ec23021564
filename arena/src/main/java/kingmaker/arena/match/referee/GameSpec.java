package kingmaker.arena.match.referee;

import java.util.List;
import java.util.function.Supplier;
import kingmaker.arena.match.records.Fixture;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.Trait;
import org.jspecify.annotations.Nullable;

/**
 * A game to be played, as plain data: the player of each seat, the conditions and the opening.
 *
 * @param luck the key of its {@link Luck}, or null in a game without chance. It is never stored
 *     with a record, nor given to a seat
 */
public record GameSpec(
    Fixture fixture, GameConditions conditions, List<String> opening, @Nullable String luck) {
  /** Makes a game without chance. */
  public GameSpec(Fixture fixture, GameConditions conditions, List<String> opening) {
    this(fixture, conditions, opening, null);
  }

  /** Returns this game with a key for its luck, which is asked for only if it has chance. */
  public GameSpec withLuck(Supplier<String> key) {
    return conditions.traits().has(Trait.CHANCE)
        ? new GameSpec(fixture, conditions, opening, key.get())
        : this;
  }

  GameSpec withFixture(Fixture other) {
    return new GameSpec(other, conditions, opening, luck);
  }

  /** Returns what a seat is told, given its view before any move. */
  GameSpec seenBy(SeatView view) {
    return conditions.traits().declared().isEmpty()
        ? this
        : new GameSpec(fixture, conditions.withStart(view.position()), opening, null);
  }
}
