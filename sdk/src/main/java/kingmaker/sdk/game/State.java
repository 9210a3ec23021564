package kingmaker.sdk.game;

import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * One immutable position, with the rules for moving from it.
 *
 * <p>Moves are text, as in the protocol. A search can use the same rules through numeric codes
 * instead: {@link #generate}, {@link #playCode} and {@link #moveText}.
 *
 * <p>Repetition and the move limit depend on the moves before, so {@link History} judges them.
 */
public interface State {
  /** The move that gives up. It is allowed while the game goes on, and never listed as legal. */
  String RESIGN = "resign";

  /** Returns the number of seats that the game began with. */
  int players();

  /** Returns the seat to move, from 0. */
  int seat();

  /** Returns the number of plies played. */
  int ply();

  /** Returns the position in the game's notation, which {@link Rules#parse} reads. */
  String position();

  /** Returns the legal moves, sorted as text. The list is empty only when the game is over. */
  List<String> legalMoves();

  /**
   * Returns which rule forbids a move, or nothing if the move is legal or a resignation while the
   * game goes on. Any text may be asked about.
   */
  Optional<String> whyIllegal(String move);

  /**
   * Returns the position after a move. {@link #RESIGN} takes the seat to move out of the game, and
   * counts as a ply.
   *
   * @throws RulesException with the reason of {@link #whyIllegal}, if the move is illegal
   */
  State play(String move);

  /** Returns the result, once the game is over. */
  Optional<Outcome> outcome();

  /**
   * Returns a well-mixed hash of the position, without the count of plies, so that a repeated
   * position has the same hash. It is the same in every process.
   */
  long hash();

  /** Returns what is on the board, for drawing. */
  Board board();

  /** Returns whether the game is over. */
  default boolean isOver() {
    return outcome().isPresent();
  }

  /**
   * Returns whether another position of the same game equals this one, ignoring the count of plies.
   */
  default boolean repeats(State other) {
    return hash() == other.hash();
  }

  /**
   * Returns the ranks by seat if the game were drawn here. A game whose seats can drop out ranks
   * them behind those that play on.
   */
  default List<Integer> ranksIfDrawn() {
    return Collections.nCopies(players(), 1);
  }

  /**
   * Replaces the content of a reusable list with the codes of the legal moves, in an order that
   * depends on the position alone. A code means something only to the state that gave it.
   */
  default void generate(MoveList moves) {
    moves.clear();
    int count = legalMoves().size();
    for (int code = 0; code < count; code++) {
      moves.add(code);
    }
  }

  /** Returns the position after a move from {@link #generate}. The code is not checked. */
  default State playCode(int code) {
    return play(moveText(code));
  }

  /** Returns the text of a move from {@link #generate}. */
  default String moveText(int code) {
    return legalMoves().get(code);
  }
}
