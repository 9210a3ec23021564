package kingmaker.arena.tournament.session;

import java.util.List;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Seat;
import kingmaker.sdk.game.Outcome;

/**
 * Shows a game to a person and asks for their moves. It is called on the game's own thread, and
 * {@link #move} may block for as long as the person thinks.
 */
public interface FrontEnd extends Seat, GameObserver {
  /** Returns the person, as the game's record names them. */
  Player player();

  @Override
  default void begin(GameSpec spec, int seat) {}

  @Override
  default void end(List<String> newMoves, Outcome outcome) {}
}
