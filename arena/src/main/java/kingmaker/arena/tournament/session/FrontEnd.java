package kingmaker.arena.tournament.session;

import java.util.List;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.Seat;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;

/**
 * Shows a game to a person and asks for their moves. It is called on the game's own thread, and
 * {@link #move} may block for as long as the person thinks.
 */
public interface FrontEnd extends Seat, GameObserver {
  /** Returns the person, as the game's record names them. */
  Player player();

  /**
   * Receives each answer of every seat, before the referee checks that it is legal. It does not
   * receive the resignation that the referee plays for a bot that forfeits.
   */
  void answered(State before, Ply answer);

  @Override
  default void begin(GameSpec spec, int seat) {}

  @Override
  default void end(List<String> newMoves, Outcome outcome) {}
}
