package kingmaker.arena.match.referee;

import java.util.List;
import kingmaker.arena.match.records.Ply;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.State;

/** Whoever plays one seat of one game. */
public interface Seat {
  /**
   * One request for a move.
   *
   * @param id counts this seat's turns in the game, from 1
   * @param news the moves since the seat was last told, its own included
   * @param micros the most that the move may take
   */
  record Prompt(int id, List<String> news, State state, List<String> legal, long micros) {}

  void begin(GameSpec spec, int seat) throws BotFaultException;

  /** Returns the seat's answer, which the referee has yet to check. */
  Ply move(Prompt prompt) throws BotFaultException;

  /** Takes the seat out for a fault that the referee found, and returns the fault that counts. */
  default BotFaultException dismiss(BotFaultException fault) {
    return fault;
  }

  /** Tells a seat that has not forfeited how the game ended. */
  void end(List<String> news, Outcome outcome);

  /** Returns the seat's log of this game, once it is over. */
  default String log() {
    return "";
  }
}
