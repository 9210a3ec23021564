package kingmaker.arena.match.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.testing.SmallTables;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import kingmaker.sdk.perfect.Value;

/**
 * One chosen move of the small game, judged the slow way: by the definitions, from the values of
 * all legal moves. It shares no code with the analysis.
 */
public record BruteForceSolver(
    long game, int number, String bot, String move, Map<String, Value> values) {
  private static final Table TABLE = SmallTables.table();

  /** Judges a game in which nobody resigned or forfeited. */
  public static List<BruteForceSolver> of(GameRecord game) {
    List<BruteForceSolver> moves = new ArrayList<>();
    State state = SmallTables.RULES.parse(game.conditions().start());
    int number = 0;
    for (String move : game.moves()) {
      if (++number > game.openingPlies()) {
        String bot = game.fixture().names().get(state.seat());
        moves.add(new BruteForceSolver(game.fixture().id(), number, bot, move, TABLE.moves(state)));
      }
      state = state.play(move);
    }
    return moves;
  }

  public static List<BruteForceSolver> of(List<GameRecord> games, String bot) {
    return games.stream()
        .filter(game -> game.fixture().names().contains(bot))
        .flatMap(game -> of(game).stream())
        .filter(move -> move.bot.equals(bot))
        .toList();
  }

  /** Returns the accuracy of some moves as it is printed, without the percent sign. */
  public static String percent(List<BruteForceSolver> moves) {
    long critical = moves.stream().filter(BruteForceSolver::critical).count();
    long tenths =
        1000 * (critical - moves.stream().filter(BruteForceSolver::blunder).count()) / critical;
    return tenths / 10 + "." + tenths % 10;
  }

  public Value best() {
    return Collections.max(values.values());
  }

  public Value kept() {
    return values.get(move);
  }

  public List<String> bestMoves() {
    return values.keySet().stream().filter(each -> values.get(each).equals(best())).toList();
  }

  public boolean blunder() {
    return kept().result() != best().result();
  }

  public boolean critical() {
    return values.values().stream().map(Value::result).collect(Collectors.toSet()).size() > 1;
  }

  public String mark() {
    return blunder() ? "blunder" : bestMoves().contains(move) ? "best" : "sound";
  }
}
