package kingmaker.sdk.perfect.valley;

import kingmaker.sdk.perfect.Value;

/**
 * What a position's byte means. In a table it is 0 for a draw, or else 1 more than the plies to the
 * end: an odd number of plies is a win, and an even one a loss. While the solver runs, the highest
 * bytes instead count the moves of an open position that are not yet known to lose.
 */
final class Entries {
  private static final byte DRAW = 0;

  /** Eight for each piece. */
  private static final int MOST_MOVES = 8 * Casts.MAX_ARMY;

  private static final int NO_MOVE_LEFT = 255 - MOST_MOVES;

  static final byte ONE_MOVE_LEFT = (byte) (NO_MOVE_LEFT + 1);

  private Entries() {}

  static byte decidedIn(int plies) {
    if (plies + 1 >= NO_MOVE_LEFT) {
      throw new IllegalStateException("a distance of " + plies + " plies does not fit an entry");
    }
    return (byte) (plies + 1);
  }

  static int oneIfOpen(byte entry) {
    return (NO_MOVE_LEFT - (entry & 255)) >>> 31;
  }

  static Value value(byte entry) {
    if (entry == DRAW) {
      return Value.DRAW;
    }
    int plies = (entry & 255) - 1;
    return plies % 2 == 1 ? Value.win(plies) : Value.loss(plies);
  }

  /** Initialises each cast of a shape from the rules alone: lost, won in one move, or undecided. */
  static void begin(int taken, Casts casts, boolean trappedKingLoses, byte[] table, int offset) {
    int[] moves = new int[1 << casts.pieces()];
    int reachValley = 0;
    int trapped = 0;
    for (int left = taken; left != 0; left &= left - 1) {
      int piece = 1 << Squares.piece(Integer.lowestOneBit(left), taken);
      int stops = Squares.stops(Integer.numberOfTrailingZeros(left), taken);
      reachValley |= (stops >>> Squares.VALLEY & 1) * piece;
      trapped |= trappedKingLoses && stops == 0 ? piece : 0;
      int own = Integer.bitCount(stops & ~(1 << Squares.VALLEY));
      for (int others = 0; others < piece; others++) {
        moves[piece | others] = moves[others] + own;
      }
    }
    for (int cast = 0; cast < casts.count(); cast++) {
      int king = 1 << casts.king(cast);
      int count = (trapped & king) == 0 ? moves[casts.movers(cast)] : 0;
      byte unlessWon = count == 0 ? decidedIn(0) : (byte) (NO_MOVE_LEFT + count);
      table[offset + cast] = (reachValley & king) == 0 ? unlessWon : decidedIn(1);
    }
  }

  /** Marks every position that is still undecided as a draw. */
  static void finish(byte[] table) {
    for (int index = 0; index < table.length; index++) {
      table[index] = (byte) (table[index] & (oneIfOpen(table[index]) - 1));
    }
  }
}
