package kingmaker.arena.match.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import kingmaker.arena.match.analysis.MoveReview.Mark;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Outcome;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;
import kingmaker.sdk.perfect.Value.Result;

/**
 * A game with every move judged by a perfect-play table. Lookups miss the CPU cache, so there are
 * few: one for each position, and for the moves not played only until the answer is known.
 */
public final class GameReview {
  private final GameRecord game;
  private final Table table;
  private final List<MoveReview> steps;
  private final State last;
  private final Value lastValue;

  private GameReview(GameRecord game, List<State> positions, Table table) {
    this.game = game;
    this.table = table;
    steps = new ArrayList<>(game.plies().size());
    MoveList moves = new MoveList();
    Value value = table.value(positions.get(0));
    for (int ply = 0; ply < game.plies().size(); ply++) {
      String move = game.plies().get(ply).move();
      State state = positions.get(ply);
      State next = positions.get(ply + 1);
      Value nextValue = table.value(next);
      Value after = asMover(state, next, nextValue);
      Mark mark = mark(ply, value, after);
      boolean critical =
          switch (mark) {
            case BLUNDER -> true;
            case BEST, SOUND -> canGoWrong(state, value.result(), moves);
            case OPENING, FORFEIT -> false;
          };
      steps.add(new MoveReview(ply, state, move, value, after, mark, critical));
      value = nextValue;
    }
    last = positions.get(steps.size());
    lastValue = value;
  }

  /** Judges a game by a table that covers its rules. */
  public static GameReview of(GameRecord game, Rules rules, Table table) {
    return new GameReview(game, game.positions(rules), table);
  }

  public GameRecord game() {
    return game;
  }

  /** Returns a step for each move of the record. */
  public List<MoveReview> steps() {
    return steps;
  }

  /** Returns the value of the position after so many plies, for a seat. */
  public Value value(int plies, int seat) {
    boolean atEnd = plies == steps.size();
    Value value = atEnd ? lastValue : steps.get(plies).before();
    return seat == (atEnd ? last.seat() : steps.get(plies).seat()) ? value : value.opposite();
  }

  /** Returns a best move in the step's position: the one played, if it is one. */
  public String bestMove(MoveReview step) {
    if (step.after().equals(step.before())) {
      return step.move();
    }
    return step.from().legalMoves().stream()
        .filter(move -> table.valueAfter(step.from(), move).equals(step.before()))
        .findFirst()
        .orElseThrow();
  }

  /** Returns the seat whose win was cut short by repetition or the move limit, if one was. */
  public OptionalInt unfinishedWinner() {
    String reason = game.outcome().reason();
    boolean cutShort = reason.equals(Outcome.REPETITION) || reason.equals(Outcome.MOVE_LIMIT);
    if (!cutShort || lastValue.result() == Result.DRAW) {
      return OptionalInt.empty();
    }
    return OptionalInt.of(lastValue.result() == Result.WIN ? last.seat() : 1 - last.seat());
  }

  /**
   * Returns whether this seat is the unfinished winner, and chose a last move that kept the win.
   */
  boolean leftUnfinished(int seat) {
    return unfinishedWinner().orElse(-1) == seat
        && steps.stream()
            .filter(step -> step.seat() == seat)
            .reduce((earlier, later) -> later)
            .filter(step -> step.chosen() && step.after().result() == Result.WIN)
            .isPresent();
  }

  private Mark mark(int ply, Value before, Value after) {
    if (ply < game.openingPlies()) {
      return Mark.OPENING;
    }
    if (!game.forfeits().isEmpty() && game.forfeits().stream().anyMatch(f -> f.ply() == ply)) {
      return Mark.FORFEIT;
    }
    if (after.result() != before.result()) {
      return Mark.BLUNDER;
    }
    return after.equals(before) ? Mark.BEST : Mark.SOUND;
  }

  private boolean canGoWrong(State state, Result held, MoveList moves) {
    if (held == Result.LOSS) {
      return false;
    }
    state.generate(moves);
    for (int i = 0; i < moves.size(); i++) {
      State next = state.playCode(moves.get(i));
      if (asMover(state, next, table.value(next)).result() != held) {
        return true;
      }
    }
    return false;
  }

  private static Value asMover(State from, State next, Value ofNext) {
    return (next.seat() == from.seat() ? ofNext : ofNext.opposite()).earlier();
  }
}
