package kingmaker.sdk.perfect;

import java.nio.file.Path;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/**
 * The value of every position under some rules. Ask only about positions of rules that it {@link
 * #covers}. Many threads may use it at once, and it needs no closing.
 */
public final class Table {
  private final Path file;
  private final Rules rules;
  private final Solver solver;
  private final Solver.Lookup lookup;

  Table(Path file, Rules rules, Solver solver, Solver.Bytes entries) {
    this.file = file;
    this.rules = rules;
    this.solver = solver;
    lookup = solver.read(rules, entries);
  }

  /** Returns the file, as it was named. */
  public Path file() {
    return file;
  }

  /** Returns the rules that were solved. */
  public Rules rules() {
    return rules;
  }

  /** Returns whether the table holds the positions of these rules. */
  public boolean covers(Rules other) {
    return solver.tableFor(other).filter(needed -> same(needed, rules)).isPresent();
  }

  /** Returns why the table does not cover these rules, or nothing if it does. */
  public Optional<String> whyNot(Rules other) {
    return covers(other)
        ? Optional.empty()
        : Optional.of("%s is the table of \"%s\", not of \"%s\"".formatted(file, rules, other));
  }

  /** Returns the value for the seat to move. A game that is over has its result, in 0 plies. */
  public Value value(State state) {
    Optional<Outcome> outcome = state.outcome();
    if (outcome.isEmpty()) {
      return lookup.value(state);
    }
    OptionalInt winner = outcome.get().winner();
    if (winner.isEmpty()) {
      return Value.DRAW;
    }
    return winner.getAsInt() == state.seat() ? Value.win(0) : Value.loss(0);
  }

  /**
   * Returns the value that the seat to move keeps by a move, with that move among the plies. For a
   * best move it equals {@link #value}.
   *
   * @throws kingmaker.sdk.game.RulesException if the move is illegal
   */
  public Value valueAfter(State state, String move) {
    State next = state.play(move);
    Value value = value(next).earlier();
    return next.seat() == state.seat() ? value : value.opposite();
  }

  /** Returns every legal move with its {@link #valueAfter}, in the order of the legal moves. */
  public Map<String, Value> moves(State state) {
    Map<String, Value> moves = new LinkedHashMap<>();
    state.legalMoves().forEach(move -> moves.put(move, valueAfter(state, move)));
    return Collections.unmodifiableMap(moves);
  }

  /** Returns a number that positions share if they are mirror images, or otherwise the same. */
  public long key(State state) {
    return state.isOver() ? state.hash() : lookup.key(state);
  }

  /** Compares by the game's id, since two class loaders each make their own instance of a game. */
  private static boolean same(Rules one, Rules other) {
    return one.game().id().equals(other.game().id())
        && one.variant().equals(other.variant())
        && one.players() == other.players()
        && one.options().equals(other.options());
  }
}
