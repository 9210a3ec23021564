package kingmaker.sdk.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/**
 * What one seat may know of a game in progress. It follows its {@link History}. All that is sent to
 * a bot or shown to a player comes from here.
 *
 * <p>In the middle of a round of simultaneous moves, the view is still that of the round's start.
 */
public final class SeatView {
  private final History history;
  private final int seat;
  private final boolean partial;

  SeatView(History history, int seat) {
    this.history = history;
    this.seat = seat;
    partial = history.has(Trait.HIDDEN_INFORMATION);
  }

  /** Returns the number of plies that the seat has been shown, in full or not. */
  public int plies() {
    return history.revealedPlies();
  }

  /** Returns the position in the game's notation, without what is hidden from the seat. */
  public String position() {
    return partial ? state().positionSeenBy(seat) : state().position();
  }

  /** Returns the board without what is hidden from the seat. It may have no tiles. */
  public Board board() {
    return partial ? state().boardSeenBy(seat) : state().board();
  }

  /** Returns the position as text for a person in the seat. */
  public String description() {
    return partial ? state().descriptionSeenBy(seat) : state().description();
  }

  /** Returns the moves from a ply up to {@link #plies}, each as the seat sees it. */
  public List<String> movesFrom(int ply) {
    List<String> moves = history.moves().subList(ply, plies());
    if (!partial) {
      return moves;
    }
    List<String> seen = new ArrayList<>(moves.size());
    for (int each = ply; each < plies(); each++) {
      seen.add(seenMove(each));
    }
    return seen;
  }

  private String seenMove(int ply) {
    String move = history.moves().get(ply);
    return move.equals(State.RESIGN) ? move : history.stateAfter(ply).moveSeenBy(move, seat);
  }

  /** Returns the seat that played one of the {@link #plies}, or {@link State#CHANCE}. */
  public int moverOf(int ply) {
    return history.stateAfter(Objects.checkIndex(ply, plies())).seat();
  }

  /**
   * Returns {@link #moverOf}, if a person in this seat may be told it. With more than two seats,
   * who made a hidden move may be a secret too.
   */
  public Optional<Integer> knownMoverOf(int ply) {
    int mover = moverOf(ply);
    boolean secret =
        partial
            && mover != State.CHANCE
            && state().players() > 2
            && seenMove(ply).equals(State.HIDDEN);
    return secret ? Optional.empty() : Optional.of(mover);
  }

  /** Returns the seat to move in {@link #position}, or {@link State#CHANCE}. */
  public int seatToMove() {
    return state().seat();
  }

  /**
   * Returns the whole position, if the game hides nothing. In any other game, even the reason why a
   * move is illegal could give something away.
   */
  public Optional<State> wholeState() {
    return partial || history.has(Trait.SIMULTANEOUS_MOVES)
        ? Optional.empty()
        : Optional.of(state());
  }

  private State state() {
    return history.stateAfter(plies());
  }
}
