package kingmaker.sdk.perfect.valley;

import java.util.Comparator;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.valley.ValleyState;
import kingmaker.sdk.perfect.Solver;
import kingmaker.sdk.perfect.Value;

/** Finds a position's entry. */
record ValleyLookup(Shapes shapes, Casts casts, Solver.Bytes table) implements Solver.Lookup {
  /** The table lets every king move, so ply 0, which does not, is valued by its legal moves. */
  @Override
  public Value value(State state) {
    if (state.ply() > 0) {
      return Entries.value(table.get(index((ValleyState) state)));
    }
    return state.legalMoves().stream()
        .map(state::play)
        .map(next -> next.isOver() ? Value.loss(0) : value(next))
        .map(value -> value.opposite().earlier())
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }

  @Override
  public long key(State state) {
    return index((ValleyState) state);
  }

  /** A symmetric shape holds a position more than once. The first of those entries is returned. */
  private int index(ValleyState state) {
    int taken = (int) state.occupied();
    int least = Squares.image(Squares.leastSymmetry(taken), taken);
    int cast = casts.count();
    for (int symmetry = 0; symmetry < Squares.SYMMETRIES; symmetry++) {
      if (Squares.image(symmetry, taken) == least) {
        cast = Math.min(cast, cast(state, symmetry, least));
      }
    }
    return shapes.numberOf(least) * casts.count() + cast;
  }

  private int cast(ValleyState state, int symmetry, int taken) {
    int king = Squares.piece(Squares.image(symmetry, 1 << state.king(state.seat())), taken);
    int other = Squares.piece(Squares.image(symmetry, 1 << state.king(1 - state.seat())), taken);
    int pieces = 1 << king;
    int soldiers = Squares.image(symmetry, (int) state.soldiers(state.seat()));
    for (; soldiers != 0; soldiers &= soldiers - 1) {
      pieces |= 1 << Squares.piece(Integer.lowestOneBit(soldiers), taken);
    }
    return casts.numberOf(pieces, king, other);
  }
}
