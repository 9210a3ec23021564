package kingmaker.samples;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import kingmaker.sdk.bot.Bot;
import kingmaker.sdk.bot.GameSetup;
import kingmaker.sdk.bot.Turn;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;

/**
 * Plays from a table: the fastest win, any draw, or the longest defence. Wherever some move would
 * worsen its result, it plays such a move with the chance that it is given.
 */
final class PerfectBot implements Bot {
  private final Table table;
  private final double errorChance;

  PerfectBot(Table table, double errorChance) {
    this.table = table;
    this.errorChance = errorChance;
  }

  @Override
  public void gameStarted(GameSetup setup) {
    table
        .whyNot(setup.rules())
        .ifPresent(
            reason -> {
              throw new IllegalArgumentException(reason);
            });
  }

  @Override
  public String chooseMove(Turn turn) {
    Map<String, Value> moves = table.moves(turn.state());
    Value best = Collections.max(moves.values());
    List<String> errors = those(moves, value -> value.result() != best.result());
    boolean errs = turn.random().nextDouble() < errorChance && !errors.isEmpty();
    List<String> choices = errs ? errors : those(moves, best::equals);
    String move = choices.get(turn.random().nextInt(choices.size()));
    turn.info("score", score(Objects.requireNonNull(moves.get(move))));
    return move;
  }

  private static List<String> those(Map<String, Value> moves, Predicate<Value> wanted) {
    return moves.keySet().stream().filter(move -> wanted.test(moves.get(move))).toList();
  }

  private static int score(Value value) {
    return switch (value.result()) {
      case WIN -> Scores.WIN - value.plies();
      case LOSS -> value.plies() - Scores.WIN;
      case DRAW -> 0;
    };
  }
}
