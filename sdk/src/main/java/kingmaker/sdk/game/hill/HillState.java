package kingmaker.sdk.game.hill;

import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.BoardChange;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.internal.Hashing;
import kingmaker.sdk.game.internal.Notation;
import org.jspecify.annotations.Nullable;

/**
 * A position of King of the Hill. Cast a {@link State} of that game to this class to see its units;
 * none of the methods for that allocates. Tiles are the numbers of {@link HillBoard}.
 */
public final class HillState implements State {
  private final Movement movement;
  private final Armies armies;
  private final int seat;
  private final int ply;
  private final boolean setup;
  private final boolean endedByResignation;
  private final int winner;

  HillState(Movement movement, Armies armies, int seat, int ply, boolean setup, boolean resigned) {
    this.movement = movement;
    this.armies = armies;
    this.seat = seat;
    this.ply = ply;
    this.setup = setup;
    winner = armies.winner();
    endedByResignation = resigned && winner != Board.NOBODY;
  }

  /** Returns whether armies are still being placed. */
  public boolean inSetup() {
    return setup;
  }

  /** Returns what stands on a tile. */
  public HillUnit unitAt(int tile) {
    return armies.unit(tile);
  }

  /** Returns the seat whose unit is on a tile, or {@link Board#NOBODY}. */
  public int owner(int tile) {
    return armies.owner(tile);
  }

  /** Returns how many units of a kind a seat has on the board. */
  public int count(int seat, HillUnit unit) {
    return unit == HillUnit.NONE ? 0 : armies.count(checked(seat), unit);
  }

  /** Returns the tile of a seat's king, or {@link HillBoard#NO_TILE} if the seat is out. */
  public int king(int seat) {
    return armies.king(checked(seat));
  }

  /** Returns how far a seat's king is from the hill, from 0 to 7, or -1 if the seat is out. */
  public int kingDistanceToHill(int seat) {
    return isOut(seat) ? -1 : HillBoard.distanceToHill(king(seat));
  }

  /** Returns whether a seat has been checkmated or has resigned. */
  public boolean isOut(int seat) {
    return armies.isOut(checked(seat));
  }

  /** Returns whether a seat's king is in check, whoever's turn it is. */
  public boolean inCheck(int seat) {
    return movement.inCheck(armies, checked(seat));
  }

  /** Returns whether a seat's king would be in check on a tile, such as the hill. */
  public boolean wouldBeInCheck(int seat, int tile) {
    return movement.attacker(armies, tile, checked(seat), NO_TILE) != NO_TILE;
  }

  /**
   * Returns the tile that a move from {@link #generate} starts on, or {@link HillBoard#NO_TILE} for
   * a placement or a pass.
   */
  public int from(int code) {
    return MoveCode.from(code);
  }

  /**
   * Returns the tile that a move from {@link #generate} reaches, attacks or places a unit on, or
   * {@link HillBoard#NO_TILE} for a pass.
   */
  public int to(int code) {
    return MoveCode.to(code);
  }

  /** Returns whether a move from {@link #generate} removes the unit on {@link #to}. */
  public boolean isAttack(int code) {
    return MoveCode.isAttack(code);
  }

  /**
   * Returns the unit that a move from {@link #generate} places or takes in exchange, or {@link
   * HillUnit#NONE}.
   */
  public HillUnit newUnit(int code) {
    return MoveCode.newUnit(code);
  }

  @Override
  public int players() {
    return armies.players;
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
    return PositionWriter.write(this, armies);
  }

  @Override
  public Board board() {
    return BoardRenderer.of(this, armies);
  }

  @Override
  public Optional<BoardChange> boardChangeSince(State earlier) {
    return earlier instanceof HillState that
        ? Optional.of(BoardRenderer.change(this, armies, that.armies))
        : Optional.empty();
  }

  @Override
  public List<String> legalMoves() {
    MoveList codes = new MoveList();
    generate(codes);
    String[] moves = new String[codes.size()];
    for (int i = 0; i < moves.length; i++) {
      moves[i] = MoveCode.text(codes.get(i));
    }
    return Collections.unmodifiableList(Arrays.asList(moves));
  }

  @Override
  public void generate(MoveList moves) {
    moves.clear();
    if (!isOver()) {
      turn().generate(moves);
    }
  }

  @Override
  public String moveText(int code) {
    return MoveCode.text(code);
  }

  @Override
  public Optional<String> whyIllegal(String move) {
    if (isOver()) {
      return outcome().map(Notation::gameOver);
    }
    int code = MoveCode.read(move);
    return move.equals(RESIGN) || (code != MoveCode.UNREADABLE && turn().allows(code))
        ? Optional.empty()
        : Optional.of(new IllegalMoveReasons(this, movement, armies, turn()).to(move));
  }

  @Override
  public HillState play(String move) {
    int code = MoveCode.read(move);
    if (!isOver() && code != MoveCode.UNREADABLE && turn().allows(code)) {
      return playCode(code);
    }
    Optional<String> objection = whyIllegal(move);
    if (objection.isPresent()) {
      throw new RulesException(objection.get());
    }
    Armies next = new Armies(armies);
    next.eliminate(seat);
    return handOver(next, true);
  }

  @Override
  public HillState playCode(int code) {
    Armies next = new Armies(armies);
    int from = from(code);
    int to = to(code);
    if (isAttack(code)) {
      next.remove(to);
    }
    if (code != MoveCode.PASS) {
      HillUnit unit = newUnit(code) == HillUnit.NONE ? armies.unit(from) : newUnit(code);
      if (movement.mayStand(unit, to)) {
        if (from != NO_TILE) {
          next.remove(from);
        }
        next.put(to, seat, unit);
      }
    }
    return handOver(next, false);
  }

  @Override
  public boolean isOver() {
    return winner != Board.NOBODY;
  }

  @Override
  public Optional<Outcome> outcome() {
    if (!isOver()) {
      return Optional.empty();
    }
    String reason = king(winner) == HillBoard.HILL ? "hill" : "last-king";
    return Optional.of(new Outcome(ranks(winner), endedByResignation ? Outcome.RESIGN : reason));
  }

  /** {@inheritDoc} Seats that were out already in a parsed position share the last rank. */
  @Override
  public List<Integer> ranksIfDrawn() {
    return ranks(Board.NOBODY);
  }

  @Override
  public long hash() {
    return Hashing.mix(armies.hash() + players() * 8L + seat * 2L + (setup ? 1 : 0));
  }

  @Override
  public boolean repeats(State other) {
    return other instanceof HillState that
        && seat == that.seat
        && setup == that.setup
        && armies.standLike(that.armies);
  }

  /** Returns whether the other is the same position, with the same ply, rules and ranks. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof HillState that
        && repeats(that)
        && ply == that.ply
        && endedByResignation == that.endedByResignation
        && movement.equals(that.movement)
        && ranksIfDrawn().equals(that.ranksIfDrawn());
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

  private int checked(int seat) {
    return Objects.checkIndex(seat, armies.players);
  }

  private Turn turn() {
    return new Turn(movement, armies, seat, setup);
  }

  /** Passes the turn to the next seat that can move, and removes any checkmated seats before it. */
  private HillState handOver(Armies next, boolean resigned) {
    for (int step = 1; setup && step <= players(); step++) {
      int placer = (seat + step) % players();
      if (next.canPlace(placer)) {
        return new HillState(movement, next, placer, ply + 1, true, resigned);
      }
    }
    int mover = next.after(seat);
    while (new Turn(movement, next, mover, false).isCheckmate() && next.winner() == Board.NOBODY) {
      next.eliminate(mover);
      mover = next.after(mover);
    }
    return new HillState(movement, next, mover, ply + 1, false, resigned);
  }

  private List<Integer> ranks(int first) {
    int[] order = new int[players()];
    for (int each = 0; each < order.length; each++) {
      order[each] = each == first ? Integer.MIN_VALUE : -armies.endurance(each);
    }
    return Outcome.ranksOf(order);
  }
}
