package kingmaker.sdk.perfect;

import static kingmaker.sdk.perfect.Value.Result.DRAW;
import static kingmaker.sdk.perfect.Value.Result.LOSS;
import static kingmaker.sdk.perfect.Value.Result.WIN;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import kingmaker.arena.testing.SmallTables;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.valley.SmallValley;
import kingmaker.sdk.perfect.valley.ValleySolver;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SolverTest {
  private static final int PLACEMENTS = 24 * 23 * 22 * 21;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void everyPositionWithOneSoldierASideIsAsABruteForceSearchFindsIt(boolean trappedKingLoses) {
    Rules rules = Rules.of(new SmallValley(1)).withOption("trapped_king_loses", trappedKingLoses);
    Solver solver = new ValleySolver();
    byte[] entries = new byte[solver.size(rules)];
    Census census = solver.solve(rules, entries, (plies, decided, positions) -> {});
    Table table = new Table(Path.of("memory"), rules, solver, index -> entries[index]);

    BruteForce truth = new BruteForce(rules);
    Map<Value.Result, Long> counts = new EnumMap<>(Value.Result.class);
    int longest = 0;
    for (int i = 0; i < truth.positions.size(); i++) {
      State state = truth.positions.get(i);
      Value value = truth.value(i);
      if (!table.value(state).equals(value)) {
        assertThat(table.value(state)).as(state.position()).isEqualTo(value);
      }
      counts.merge(value.result(), i < PLACEMENTS ? 1L : 0L, Long::sum);
      longest = Math.max(longest, value.result() == WIN ? value.plies() : 0);
    }
    assertThat(census)
        .isEqualTo(new Census(counts.get(WIN), counts.get(LOSS), counts.get(DRAW), longest));
    assertThat(census.positions()).isEqualTo(PLACEMENTS);
  }

  @Test
  void withTwoSoldiersEachValueIsThatOfItsBestMove() {
    Table table = SmallTables.table();
    Random random = new Random(1);
    for (int game = 0; game < 400; game++) {
      State state = SmallTables.RULES.withOption("king_swap", game % 2 == 0).start();
      while (!state.isOver() && state.ply() < 30) {
        assertThat(table.value(state))
            .as(state.position())
            .isEqualTo(Collections.max(table.moves(state).values()));
        List<String> legal = state.legalMoves();
        state = state.play(legal.get(random.nextInt(legal.size())));
      }
    }
  }

  @Test
  void theKingMayNotWinAtPlyZero() {
    Table table = SmallTables.table();
    String board = ".s.s./..k../...../...../.SKS.";
    assertThat(table.value(SmallTables.RULES.parse(board + " 0 2"))).isEqualTo(Value.win(1));
    State first = SmallTables.RULES.parse(board + " 0 0");
    assertThat(table.value(first))
        .isLessThan(Value.win(1))
        .isEqualTo(Collections.max(table.moves(first).values()));
  }

  @Test
  void aFinishedGameHasItsResult() {
    Table table = SmallTables.table();
    State state = SmallTables.RULES.parse(".s.s./..k../...../...../.SKS. 0 2");
    assertThat(table.value(state.play("c1-c3"))).isEqualTo(Value.loss(0));
    assertThat(table.value(state.play(State.RESIGN))).isEqualTo(Value.win(0));
    assertThat(table.valueAfter(state, State.RESIGN)).isEqualTo(Value.loss(1));
  }

  @Test
  void theFasterWinAndTheLongerLossAreBetter() {
    assertThat(List.of(Value.loss(0), Value.loss(8), Value.DRAW, Value.win(9), Value.win(1)))
        .isSorted();
  }
}
