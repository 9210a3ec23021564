package kingmaker.sdk.game.valley;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.internal.Hashing;
import kingmaker.sdk.game.internal.Notation;
import org.jspecify.annotations.Nullable;

/**
 * A position of King's Valley. Cast a {@link State} of that game to this class to see its pieces;
 * none of the methods for that allocates.
 *
 * <p>A square is a number from 0 to {@code size() * size() - 1}, counted file by file: {@code a1}
 * is 0 and {@code a2} is 1. A set of squares is a {@code long} with one bit for each.
 */
public final class ValleyState implements State {
  static final int NO_MOVE = -1;

  private final Layout layout;
  private final boolean trappedKingLoses;
  private final long side0;
  private final long side1;
  private final long obstacles;
  private final int barred;
  private final int seat;
  private final int ply;
  private final boolean resigned;

  ValleyState(
      Layout layout,
      boolean trappedKingLoses,
      long side0,
      long side1,
      long obstacles,
      int barred,
      int seat,
      int ply,
      boolean resigned) {
    this.layout = layout;
    this.trappedKingLoses = trappedKingLoses;
    this.side0 = side0;
    this.side1 = side1;
    this.obstacles = obstacles;
    this.barred = barred;
    this.seat = seat;
    this.ply = ply;
    this.resigned = resigned;
  }

  /** Returns the number of files, which is also the number of ranks: 5 or 7. */
  public int size() {
    return layout.size;
  }

  /** Returns the square in the centre. */
  public int valley() {
    return layout.valley;
  }

  /** Returns the square on a file and a rank, both counted from 0. */
  public int square(int file, int rank) {
    return layout.square(Objects.checkIndex(file, size()), Objects.checkIndex(rank, size()));
  }

  /** Returns a square's file, from 0 for {@code a}. */
  public int file(int square) {
    return layout.tiles.get(square).file();
  }

  /** Returns a square's rank, from 0 for {@code 1}. */
  public int rank(int square) {
    return layout.tiles.get(square).rank();
  }

  /** Returns a square's name, such as {@code c3}. */
  public String name(int square) {
    return layout.name(square);
  }

  /** Returns the square of a seat's king. */
  public int king(int seat) {
    return Side.king(side(seat));
  }

  /** Returns the set of squares of a seat's soldiers. */
  public long soldiers(int seat) {
    return Side.pieces(side(seat)) ^ 1L << king(seat);
  }

  /** Returns the set of squares with a pillar or a tower. */
  public long obstacles() {
    return obstacles;
  }

  /** Returns the set of squares that are not free. */
  public long occupied() {
    return Side.pieces(side0 | side1) | obstacles;
  }

  /** Returns how many tower moves a seat has left, which is 0 outside {@code moon}. */
  public int tokens(int seat) {
    return Side.tokens(side(seat));
  }

  /** Returns what stands on a square. */
  public ValleyPiece pieceAt(int square) {
    int owner = owner(square);
    if (owner != Board.NOBODY) {
      return king(owner) == square ? ValleyPiece.KING : ValleyPiece.SOLDIER;
    }
    if (!has(obstacles, square)) {
      return ValleyPiece.NONE;
    }
    return layout.hasTowers() ? ValleyPiece.TOWER : ValleyPiece.PILLAR;
  }

  /** Returns the seat whose king or soldier is on a square, or {@link Board#NOBODY}. */
  public int owner(int square) {
    Objects.checkIndex(square, layout.tiles.size());
    return has(side0, square) ? 0 : has(side1, square) ? 1 : Board.NOBODY;
  }

  /**
   * Returns the set of squares on which a slide from a square would stop, whoever's turn it is and
   * whatever stands there. A king is one move from winning if the valley is among them.
   */
  public long stops(int square) {
    return layout.stops(square, occupied());
  }

  /** Returns the square that a move from {@link #generate} leaves. */
  public int from(int code) {
    return code >>> 6;
  }

  /** Returns the square that a move from {@link #generate} reaches. */
  public int to(int code) {
    return code & 63;
  }

  @Override
  public int players() {
    return 2;
  }

  @Override
  public int seat() {
    return seat;
  }

  @Override
  public int ply() {
    return ply;
  }

  @Override
  public String position() {
    return layout.picture.position(this);
  }

  @Override
  public Board board() {
    return layout.picture.board(this);
  }

  @Override
  public List<String> legalMoves() {
    List<String> moves = new ArrayList<>(layout.size * 6);
    for (long movers = movers(); movers != 0; movers &= movers - 1) {
      int from = Long.numberOfTrailingZeros(movers);
      for (long targets = targets(from); targets != 0; targets &= targets - 1) {
        moves.add(layout.moveText(Layout.code(from, Long.numberOfTrailingZeros(targets))));
      }
    }
    return Collections.unmodifiableList(moves);
  }

  @Override
  public void generate(MoveList moves) {
    moves.clear();
    for (long movers = movers(); movers != 0; movers &= movers - 1) {
      int from = Long.numberOfTrailingZeros(movers);
      for (long targets = targets(from); targets != 0; targets &= targets - 1) {
        moves.add(Layout.code(from, Long.numberOfTrailingZeros(targets)));
      }
    }
  }

  @Override
  public String moveText(int code) {
    return layout.moveText(code);
  }

  @Override
  public Optional<String> whyIllegal(String move) {
    boolean allowed = move.equals(RESIGN) ? !isOver() : isLegal(layout.readMove(move));
    return allowed ? Optional.empty() : Optional.of(objection(move));
  }

  @Override
  public ValleyState play(String move) {
    int code = layout.readMove(move);
    if (isLegal(code)) {
      return playCode(code);
    }
    if (move.equals(RESIGN) && !isOver()) {
      return next(side(seat), obstacles, NO_MOVE, true);
    }
    throw new RulesException(objection(move));
  }

  @Override
  public ValleyState playCode(int code) {
    int from = from(code);
    int to = to(code);
    if (has(obstacles, from)) {
      long towers = obstacles ^ (1L << from | 1L << to);
      return next(Side.spendToken(side(seat)), towers, Layout.code(to, from), false);
    }
    return next(Side.slide(side(seat), from, to), obstacles, NO_MOVE, false);
  }

  @Override
  public boolean isOver() {
    for (long movers = movers(); movers != 0; movers &= movers - 1) {
      if (targets(Long.numberOfTrailingZeros(movers)) != 0) {
        return false;
      }
    }
    return true;
  }

  @Override
  public Optional<Outcome> outcome() {
    if (!isOver()) {
      return Optional.empty();
    }
    if (resigned) {
      return Optional.of(Outcome.win(seat, 2, Outcome.RESIGN));
    }
    if (has(occupied(), layout.valley)) {
      return Optional.of(Outcome.win(owner(layout.valley), 2, "valley"));
    }
    return Optional.of(Outcome.win(1 - seat, 2, losesTrapped() ? "trapped-king" : "no-move"));
  }

  @Override
  public long hash() {
    long rest = obstacles | (long) (barred + 1) << 49 | (long) seat << 62;
    return Hashing.mix(Hashing.mix(Hashing.mix(side0) ^ side1) ^ rest);
  }

  @Override
  public boolean repeats(State other) {
    return other instanceof ValleyState that
        && side0 == that.side0
        && side1 == that.side1
        && obstacles == that.obstacles
        && barred == that.barred
        && seat == that.seat;
  }

  /** Returns whether the other is the same position, at the same ply and under the same rules. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof ValleyState that
        && repeats(that)
        && ply == that.ply
        && resigned == that.resigned
        && layout.equals(that.layout)
        && trappedKingLoses == that.trappedKingLoses;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(hash()) + ply;
  }

  /** Returns the {@link #position}. */
  @Override
  public String toString() {
    return position();
  }

  /** Returns the code of the tower move that would undo the last one, or {@link #NO_MOVE}. */
  int barred() {
    return barred;
  }

  static boolean has(long squares, int square) {
    return (squares >>> square & 1) != 0;
  }

  private long side(int seat) {
    return Objects.checkIndex(seat, 2) == 0 ? side0 : side1;
  }

  private boolean isLegal(int code) {
    return code != NO_MOVE && has(movers(), from(code)) && has(targets(from(code)), to(code));
  }

  /** Returns the squares of whatever the seat to move may try to move. */
  private long movers() {
    if (resigned || has(occupied(), layout.valley) || losesTrapped()) {
      return 0;
    }
    long pieces = ply == 0 ? soldiers(seat) : Side.pieces(side(seat));
    return tokens(seat) > 0 ? pieces | obstacles : pieces;
  }

  private long targets(int from) {
    long valley = 1L << layout.valley;
    if (has(obstacles, from)) {
      long takeBack = barred != NO_MOVE && from(barred) == from ? 1L << to(barred) : 0;
      return layout.orthogonalNeighbours(from) & ~(occupied() | valley | takeBack);
    }
    return from == king(seat) ? stops(from) : stops(from) & ~valley;
  }

  private boolean losesTrapped() {
    return trappedKingLoses && (layout.neighbours(king(seat)) & ~occupied()) == 0;
  }

  private String objection(String move) {
    return outcome()
        .map(Notation::gameOver)
        .orElseGet(() -> IllegalMoveReasons.to(move, this, layout));
  }

  private ValleyState next(long mover, long obstacles, int barred, boolean resigned) {
    return new ValleyState(
        layout,
        trappedKingLoses,
        seat == 0 ? mover : side0,
        seat == 0 ? side1 : mover,
        obstacles,
        barred,
        1 - seat,
        ply + 1,
        resigned);
  }
}
