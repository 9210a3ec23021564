package kingmaker.sdk.game;

import java.util.ArrayList;
import java.util.List;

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
    for (String move : moves) {
      State before = history.stateAfter(ply + seen.size());
      seen.add(move.equals(State.RESIGN) ? move : before.moveSeenBy(move, seat));
    }
    return seen;
  }

  /**
   * Returns why the seat to move may not play a move that is not legal. Where anything is hidden,
   * the game's own reason could give it away, so the reason is only that the move is not legal.
   */
  public String whyIllegal(String move) {
    String plain = "it is not one of the legal moves";
    return partial || history.has(Trait.SIMULTANEOUS_MOVES)
        ? plain
        : history.state().whyIllegal(move).orElse(plain);
  }

  private State state() {
    return history.stateAfter(plies());
  }
}
