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

  /**
   * The {@link #seat} of a position in which the referee draws one of {@link #legalMoves}, as a
   * roll of dice or a dealt card. The draw is an ordinary ply. It needs {@link Trait#CHANCE}.
   */
  int CHANCE = -1;

  /** What {@link #moveSeenBy} gives for a move of which a seat sees nothing. */
  String HIDDEN = "?";

  /** Returns the number of seats that the game began with. */
  int players();

  /** Returns the seat to move, from 0, or {@link #CHANCE}. */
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

  /** Returns what is on the board, for drawing, or {@link Board#NONE} if there is no grid. */
  Board board();

  /**
   * Returns how {@link #board} differs from that of an earlier position of the same game. A game
   * with many pieces can offer this to make reports faster. By default whole boards are compared.
   */
  default Optional<BoardChange> boardChangeSince(State earlier) {
    return Optional.empty();
  }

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
   * them behind those that play on. By default a game with scores is ranked by them.
   */
  default List<Integer> ranksIfDrawn() {
    List<Double> scores = seatScores();
    return scores.isEmpty()
        ? Collections.nCopies(players(), 1)
        : Outcome.byScores(scores, Outcome.MOVE_LIMIT).ranks();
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

  /** Returns the position as text for people, in any number of lines. It stands in for a grid. */
  default String description() {
    return position();
  }

  /**
   * Returns how likely each of {@link #legalMoves} is, where the seat is {@link #CHANCE}. The
   * weights are positive, and need not add up to 1. By default they are equal.
   */
  default List<Double> chanceWeights() {
    return Collections.nCopies(legalMoves().size(), 1.0);
  }

  /**
   * Returns each seat's score if the game ended here, for a game with {@link Trait#SCORES}. Higher
   * is better. After {@link #RESIGN} too, so make sure that resigning never pays.
   */
  default List<Double> seatScores() {
    return List.of();
  }

  /**
   * Returns whether some seats have chosen their moves of a round and others have yet to, for a
   * game with {@link Trait#SIMULTANEOUS_MOVES}. The seats move in turn, but until the round is
   * complete they are shown the game as it was at the round's start. The legal moves must not
   * depend on the round's earlier moves.
   */
  default boolean isMidRound() {
    return false;
  }

  /**
   * Returns what a seat knows of the position, for a game with {@link Trait#HIDDEN_INFORMATION}.
   * Bots get this in place of {@link #position}. The legal moves of the seat to move must follow
   * from what it knows.
   */
  default String positionSeenBy(int seat) {
    return position();
  }

  /**
   * Returns what a seat sees of a legal move played in this position, for a game with {@link
   * Trait#HIDDEN_INFORMATION}: the move, a part of it, or {@link #HIDDEN}. By default a seat sees
   * its own moves and no others, so a game has to say which are public.
   */
  default String moveSeenBy(String move, int seat) {
    return seat == seat() ? move : HIDDEN;
  }

  /** Returns what a seat sees of {@link #board}. By default that is all of it or nothing. */
  default Board boardSeenBy(int seat) {
    return positionSeenBy(seat).equals(position()) ? board() : Board.NONE;
  }

  /** Returns what a seat sees of {@link #description}. By default that is all or its position. */
  default String descriptionSeenBy(int seat) {
    String seen = positionSeenBy(seat);
    return seen.equals(position()) ? description() : seen;
  }
}
