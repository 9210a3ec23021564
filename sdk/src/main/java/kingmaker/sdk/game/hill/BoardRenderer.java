package kingmaker.sdk.game.hill;

import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;
import static kingmaker.sdk.game.hill.HillBoard.TILES;

import java.util.ArrayList;
import java.util.List;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.BoardChange;
import org.jspecify.annotations.Nullable;

/** Converts a position to a {@code Board}, reusing cached pieces. */
final class BoardRenderer {
  private static final int LOOKS = HillUnit.ALL.size() + 1;
  private static final int CHECKED_KING = LOOKS - 1;
  private static final List<String> OUT =
      List.of("Seat 0 is out", "Seat 1 is out", "Seat 2 is out", "Seat 3 is out");

  /** A lazy cache. A race between threads is harmless: they create equal pieces. */
  private static final @Nullable Piece[] PIECES = new Piece[TILES * OUT.size() * LOOKS];

  private BoardRenderer() {}

  static Board of(HillState state, Armies armies) {
    Piece[] pieces = new Piece[armies.units()];
    int count = 0;
    for (int first = 0; first < TILES; first += Long.SIZE) {
      for (long left = armies.passing(Armies.ANY_UNIT, first); left != 0; left &= left - 1) {
        int tile = first + Long.numberOfTrailingZeros(left);
        int seat = armies.owner(tile);
        HillUnit unit = armies.unit(tile);
        pieces[count++] = piece(tile, seat, unit, unit == HillUnit.KING && state.inCheck(seat));
      }
    }
    return new Board(HillBoard.ALL, List.of(pieces), notes(state));
  }

  /** Every king counts as placed, since a check changes its look where it stands. */
  static BoardChange change(HillState state, Armies armies, Armies earlier) {
    List<Piece> placed = new ArrayList<>();
    List<Integer> emptied = new ArrayList<>();
    for (int tile = armies.nextDifference(earlier, 0);
        tile != NO_TILE;
        tile = armies.nextDifference(earlier, tile + 1)) {
      if (armies.isFree(tile)) {
        emptied.add(tile);
      } else if (armies.unit(tile) != HillUnit.KING) {
        placed.add(piece(tile, armies.owner(tile), armies.unit(tile), false));
      }
    }
    for (int seat = 0; seat < state.players(); seat++) {
      if (!state.isOut(seat)) {
        placed.add(piece(state.king(seat), seat, HillUnit.KING, state.inCheck(seat)));
      }
    }
    return new BoardChange(placed, emptied, notes(state));
  }

  private static List<String> notes(HillState state) {
    List<String> notes = new ArrayList<>();
    if (state.inSetup()) {
      notes.add("Armies are being placed");
    }
    for (int seat = 0; seat < state.players(); seat++) {
      if (state.isOut(seat)) {
        notes.add(OUT.get(seat));
      }
    }
    return notes;
  }

  private static Piece piece(int tile, int seat, HillUnit unit, boolean inCheck) {
    int index = (tile * OUT.size() + seat) * LOOKS + (inCheck ? CHECKED_KING : unit.index);
    Piece piece = PIECES[index];
    if (piece == null) {
      piece = new Piece(tile, seat, unit.word(), unit.letter(), inCheck);
      PIECES[index] = piece;
    }
    return piece;
  }
}
