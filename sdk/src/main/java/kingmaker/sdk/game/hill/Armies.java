package kingmaker.sdk.game.hill;

import java.util.Arrays;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.internal.Hashing;

/**
 * Where every unit stands, and in what order seats went out. It is changed only while the next
 * position is being made, and never once a state holds it.
 */
final class Armies {
  /** How many dragons, knights and wizards an army has at most. */
  static final int EACH_KIND = 5;

  /** The filter that every occupied tile passes. */
  static final int ANY_UNIT = ~1;

  final int players;

  /** By tile: 0 if it is free, or else four times (the seat plus 1), plus the unit's index. */
  private final byte[] cells;

  /** Eight bits a seat: its king's tile plus 1, or 0 if it has none. */
  private int kings;

  /** Four bits for each seat and unit. */
  private long counts;

  /** Four bits a seat: how many seats were out once it was, or 0 if that is not known. */
  private int exits;

  private long hash;

  Armies(int players) {
    this.players = players;
    cells = new byte[HillBoard.TILES];
  }

  Armies(Armies other) {
    players = other.players;
    cells = other.cells.clone();
    kings = other.kings;
    counts = other.counts;
    exits = other.exits;
    hash = other.hash;
  }

  /** Returns the red zone in which a seat sets up. */
  int home(int seat) {
    return players == 2 ? seat * 2 : seat;
  }

  boolean isFree(int tile) {
    return cells[tile] == 0;
  }

  /** Returns the seat with a unit on a tile, or {@link Board#NOBODY}. */
  int owner(int tile) {
    return (cells[tile] >> 2) - 1;
  }

  /** Returns a filter for a seat's own units. A filter has a bit for each value of a cell. */
  static int own(int seat) {
    return 0xF << ((seat + 1) * 4);
  }

  /** Returns a filter for other seats' units of some kinds, given as a bit for each index. */
  static int enemies(int seat, int kinds) {
    return (kinds * 0x11110) & ~own(seat);
  }

  boolean passes(int filter, int tile) {
    return (filter >>> cells[tile] & 1) != 0;
  }

  /**
   * Returns a bit for each of up to 64 tiles that passes a filter. Where units stand is too
   * irregular for the processor to predict, so this and {@link #freeAmong} decide without branches.
   */
  long passing(int filter, int firstTile) {
    long found = 0;
    for (int tile = Math.min(firstTile + Long.SIZE, cells.length) - 1; tile >= firstTile; tile--) {
      found = found << 1 | (filter >>> cells[tile] & 1);
    }
    return found;
  }

  /** Returns a bit for each index of an array whose tile is free. */
  int freeAmong(int[] tiles) {
    int free = 0;
    for (int i = 0; i < tiles.length; i++) {
      free |= (cells[tiles[i]] - 1) >>> 31 << i;
    }
    return free;
  }

  /** Returns those of the tiles that are not free, in their order. It too has no branches. */
  int[] occupiedAmong(int[] tiles) {
    int[] occupied = new int[units() + 1];
    int count = 0;
    for (int tile : tiles) {
      occupied[count] = tile;
      count += -cells[tile] >>> 31;
    }
    return Arrays.copyOf(occupied, count);
  }

  HillUnit unit(int tile) {
    return isFree(tile) ? HillUnit.NONE : HillUnit.of(cells[tile] & 3);
  }

  /** Returns the tile of a seat's king, or {@link HillBoard#NO_TILE}. */
  int king(int seat) {
    return (kings >>> (seat * 8) & 0xFF) - 1;
  }

  int count(int seat, HillUnit unit) {
    return (int) (counts >>> countShift(seat, unit)) & 0xF;
  }

  /** Returns the number of units on the board, kings included. */
  int units() {
    int units = 0;
    for (long rest = counts; rest != 0; rest >>>= 4) {
      units += (int) (rest & 0xF);
    }
    return units;
  }

  boolean hasSpare(int seat, HillUnit unit) {
    return count(seat, unit) < EACH_KIND;
  }

  /** Returns whether a seat is in the game and has fewer units than it may have. */
  boolean canPlace(int seat) {
    return !isOut(seat)
        && (hasSpare(seat, HillUnit.DRAGON)
            || hasSpare(seat, HillUnit.KNIGHT)
            || hasSpare(seat, HillUnit.WIZARD));
  }

  boolean isOut(int seat) {
    return king(seat) == HillBoard.NO_TILE;
  }

  int seatsLeft() {
    int left = 0;
    for (int seat = 0; seat < players; seat++) {
      left += isOut(seat) ? 0 : 1;
    }
    return left;
  }

  /** Returns the next seat in order that is not out. */
  int after(int seat) {
    int next = seat;
    do {
      next = next + 1 == players ? 0 : next + 1;
    } while (isOut(next));
    return next;
  }

  /** Returns a number that is higher for a seat that went out later, and highest if it is in. */
  int endurance(int seat) {
    return isOut(seat) ? exits >>> (seat * 4) & 0xF : players;
  }

  /** Returns the seat that has won, or {@link Board#NOBODY}. */
  int winner() {
    if (unit(HillBoard.HILL) == HillUnit.KING) {
      return owner(HillBoard.HILL);
    }
    return seatsLeft() == 1 ? after(0) : Board.NOBODY;
  }

  long hash() {
    return hash;
  }

  boolean standLike(Armies other) {
    return hash == other.hash && players == other.players && Arrays.equals(cells, other.cells);
  }

  /** Returns the first tile from {@code first} on that differs, or {@link HillBoard#NO_TILE}. */
  int nextDifference(Armies other, int first) {
    int offset = Arrays.mismatch(cells, first, cells.length, other.cells, first, cells.length);
    return offset < 0 ? HillBoard.NO_TILE : first + offset;
  }

  void put(int tile, int seat, HillUnit unit) {
    cells[tile] = (byte) ((seat + 1) * 4 + unit.index);
    account(tile, 1);
  }

  void remove(int tile) {
    account(tile, -1);
    cells[tile] = 0;
  }

  void eliminate(int seat) {
    for (int tile = 0; tile < cells.length; tile++) {
      if (owner(tile) == seat) {
        remove(tile);
      }
    }
    exits |= (players - seatsLeft()) << (seat * 4);
  }

  private void account(int tile, int sign) {
    int seat = owner(tile);
    HillUnit unit = unit(tile);
    hash ^= Hashing.mix(tile << 8 | cells[tile]);
    counts += (long) sign << countShift(seat, unit);
    if (unit == HillUnit.KING) {
      kings ^= (tile + 1) << (seat * 8);
    }
  }

  private static int countShift(int seat, HillUnit unit) {
    return seat * 16 + unit.index * 4;
  }
}
