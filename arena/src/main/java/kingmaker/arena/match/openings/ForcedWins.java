package kingmaker.arena.match.openings;

import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.State;

/** A full-width search for a quick win, in any game. */
final class ForcedWins {
  private ForcedWins() {}

  /** Returns whether a seat wins within this many plies, whatever the others play. */
  static boolean within(int plies, State state, int seat) {
    if (state.isOver()) {
      return state.outcome().orElseThrow().winner().orElse(-1) == seat;
    }
    if (plies == 0) {
      return false;
    }
    boolean chooses = state.seat() == seat;
    MoveList moves = new MoveList();
    state.generate(moves);
    for (int i = 0; i < moves.size(); i++) {
      if (within(plies - 1, state.playCode(moves.get(i)), seat) == chooses) {
        return chooses;
      }
    }
    return !chooses;
  }
}
