package kingmaker.samples;

import kingmaker.sdk.game.State;
import kingmaker.sdk.game.hill.HillState;
import kingmaker.sdk.game.valley.ValleyState;

/** All that the bots know about a particular game. The rest of their code plays any game. */
interface Evaluation {
  /** The evaluation for an unknown game: every unfinished position scores 0. */
  Evaluation NONE = (state, seat) -> 0;

  /** Returns the evaluation for the game that a position belongs to. */
  static Evaluation of(State state) {
    if (state instanceof ValleyState) {
      return new ValleyEvaluation();
    }
    return state instanceof HillState ? new HillEvaluation() : NONE;
  }

  /**
   * Guesses how well a seat stands in a game that is not over. 0 is level, 100 is a clear edge such
   * as one more unit, and only a seat that is out gets as far as {@link Scores#DECIDED}.
   */
  int score(State state, int seat);

  /** Returns the score without considering threats. */
  default int faceValue(State state, int seat) {
    return score(state, seat);
  }

  /** Returns whether the move to make is not worth a search. */
  default boolean isRoutine(State state) {
    return false;
  }
}
