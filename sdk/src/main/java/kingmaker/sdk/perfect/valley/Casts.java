package kingmaker.sdk.perfect.valley;

import java.util.stream.IntStream;

/**
 * Numbers the casts of a shape: the ways to assign its pieces to the two sides, and to choose each
 * side's king.
 */
final class Casts {
  /** The most pieces on one side that fit in a {@link #packed} cast. */
  static final int MAX_ARMY = 5;

  private static final int FIELD = 6;
  private static final int PIECE_BITS = 4;
  private static final int PIECE_MASK = (1 << PIECE_BITS) - 1;
  private static final int WAITING_SHIFT = (MAX_ARMY + 1) * FIELD;

  private final int army;
  private final int[] movers;
  private final byte[] kings;
  private final long[] packedCasts;

  /** By the mover's set of pieces and one king: that king's share of the cast's number. */
  private final char[] shares = new char[1 << (2 * MAX_ARMY + PIECE_BITS)];

  /** Takes the number of pieces of one side, its king among them. */
  Casts(int army) {
    this.army = army;
    int all = (1 << (2 * army)) - 1;
    int[] sets = IntStream.range(0, all).filter(set -> Integer.bitCount(set) == army).toArray();
    movers = new int[sets.length * army * army];
    kings = new byte[movers.length];
    packedCasts = new long[movers.length];
    for (int set = 0; set < sets.length; set++) {
      int[] own = members(sets[set]);
      int[] others = members(all ^ sets[set]);
      for (int i = 0; i < army; i++) {
        shares[sets[set] << PIECE_BITS | own[i]] = (char) ((set * army + i) * army);
        shares[sets[set] << PIECE_BITS | others[i]] = (char) i;
      }
      for (int king : own) {
        for (int otherKing : others) {
          int cast = numberOf(sets[set], king, otherKing);
          movers[cast] = sets[set];
          kings[cast] = (byte) king;
          packedCasts[cast] = pack(all ^ sets[set], otherKing, king);
        }
      }
    }
  }

  int count() {
    return movers.length;
  }

  int pieces() {
    return 2 * army;
  }

  int numberOf(int moverPieces, int king, int otherKing) {
    int row = moverPieces << PIECE_BITS;
    return shares[(row | king) & (shares.length - 1)]
        + shares[(row | otherKing) & (shares.length - 1)];
  }

  /** Returns the set of the mover's pieces. */
  int movers(int cast) {
    return movers[cast];
  }

  /** Returns the mover's king. */
  int king(int cast) {
    return kings[cast];
  }

  /** Returns a cast in the form that {@link #waiting} and {@link #before} read quickly. */
  long packed(int cast) {
    return packedCasts[cast];
  }

  /** Returns the set of pieces of the side that has just moved. */
  static int waiting(long packed) {
    return (int) (packed >>> WAITING_SHIFT);
  }

  /**
   * Returns the cast that there was one move earlier.
   *
   * @param origins four bits for each piece: the number that it had then
   */
  int before(long packed, long origins) {
    int king = origin(packed, 0, origins);
    int pieces =
        1 << king
            | 1 << origin(packed, 2, origins)
            | 1 << origin(packed, 3, origins)
            | 1 << origin(packed, 4, origins)
            | 1 << origin(packed, 5, origins);
    return numberOf(pieces, king, origin(packed, 1, origins));
  }

  /** Returns {@code origins} with one more piece's earlier number. */
  static long withOrigin(long origins, int piece, int earlier) {
    return origins | (long) earlier << (piece * PIECE_BITS);
  }

  /** A shift of a long reads six bits of its distance, so the field needs no mask. */
  private static int origin(long packed, int field, long origins) {
    return (int) (origins >>> (int) (packed >>> (field * FIELD))) & PIECE_MASK;
  }

  /**
   * Packs the waiting king, the mover's king and the waiting soldiers. If there are fewer soldiers
   * than fields, the waiting king is repeated.
   */
  private static long pack(int waiting, int waitingKing, int moverKing) {
    int[] soldiers = members(waiting ^ 1 << waitingKing);
    long packed = (waitingKing | moverKing << FIELD) * (long) PIECE_BITS;
    for (int i = 0; i < MAX_ARMY - 1; i++) {
      long piece = i < soldiers.length ? soldiers[i] : waitingKing;
      packed |= (piece * PIECE_BITS) << ((i + 2) * FIELD);
    }
    return packed | (long) waiting << WAITING_SHIFT;
  }

  private static int[] members(int set) {
    return IntStream.range(0, 2 * MAX_ARMY).filter(piece -> (set >>> piece & 1) != 0).toArray();
  }
}
