package kingmaker.arena.match.referee;

import java.util.List;
import kingmaker.arena.match.records.Ply;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.SeatView;

/** Whoever plays one seat of one game. It is given nothing that is hidden from that seat. */
public interface Seat {
  /**
   * One request for a move.
   *
   * @param id counts this seat's turns in the game, from 1
   * @param newMoves the moves that the seat has not been sent yet, its own included
   * @param position that of {@code view}
   * @param micros the time limit for the move
   */
  record Prompt(
      int id,
      List<String> newMoves,
      SeatView view,
      String position,
      List<String> legal,
      long micros) {}

  void begin(GameSpec spec, int seat) throws BotFaultException;

  /** Receives the seat's view after each ply of any seat, whether or not the view has changed. */
  default void observe(SeatView view) {}

  /** Returns the seat's answer, which the referee has yet to check. */
  Ply move(Prompt prompt) throws BotFaultException;

  /**
   * Ends the seat's game for a fault that the referee found. Returns the fault to record, which may
   * be an underlying one, such as a broken resource limit.
   */
  default BotFaultException dismiss(BotFaultException fault) {
    return fault;
  }

  /** Tells a seat that has not forfeited how the game ended. */
  void end(List<String> newMoves, Outcome outcome);

  /** Returns the seat's log of this game, once it is over. */
  default String log() {
    return "";
  }
}
