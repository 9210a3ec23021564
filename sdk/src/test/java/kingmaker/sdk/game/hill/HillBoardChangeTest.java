package kingmaker.sdk.game.hill;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import kingmaker.sdk.game.Board.Piece;
import kingmaker.sdk.game.BoardChange;
import kingmaker.sdk.game.State;
import org.junit.jupiter.api.Test;

class HillBoardChangeTest {
  @Test
  void theChangesAddUpToEachBoard() {
    Random random = new Random(1);
    int checks = 0;
    for (int game = 0; game < 12; game++) {
      State state = Diagram.TWO.withPlayers(2 + game % 3).start();
      Map<Integer, Piece> shown = new TreeMap<>();
      state.board().pieces().forEach(piece -> shown.put(piece.tile(), piece));
      while (!state.isOver()) {
        List<String> legal = state.legalMoves();
        State next =
            state.play(
                state.ply() % 301 == 300 ? State.RESIGN : legal.get(random.nextInt(legal.size())));
        BoardChange change = next.boardChangeSince(state).orElseThrow();
        change.placed().forEach(piece -> shown.put(piece.tile(), piece));
        change.emptied().forEach(tile -> assertThat(shown.remove(tile)).isNotNull());
        assertThat(List.copyOf(shown.values())).isEqualTo(next.board().pieces());
        assertThat(change.notes()).isEqualTo(next.board().notes());
        checks += shown.values().stream().anyMatch(Piece::inCheck) ? 1 : 0;
        state = next;
      }
    }
    assertThat(checks).isPositive();
  }
}
