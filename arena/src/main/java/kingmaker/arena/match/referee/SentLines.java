package kingmaker.arena.match.referee;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.SeatView;
import kingmaker.sdk.game.State;

/** Reconstructs from a record the exact lines that one seat was sent. */
public final class SentLines {
  private SentLines() {}

  /** The lines begin with {@code hello}, even if a kept process got that before an earlier game. */
  public static List<String> of(GameRecord game, State start, int seat) {
    Optional<Forfeit> forfeit = game.forfeits().stream().filter(f -> f.seat() == seat).findFirst();
    Stage reached = forfeit.map(Forfeit::stage).orElse(Stage.TURN);
    History history = game.conditions().newGame(start);
    SeatView view = history.view(seat);
    GameConditions conditions = game.conditions().withStart(view.position());
    MessageEncoder messages = new MessageEncoder();
    List<String> lines = new ArrayList<>();
    if (reached != Stage.LAUNCH) {
      lines.add(messages.hello().line());
    }
    if (reached == Stage.START || reached == Stage.TURN) {
      lines.add(messages.start(conditions, game.fixture(), seat).line());
    }
    if (reached != Stage.TURN || game.isVoid()) {
      return lines;
    }
    List<String> moves = game.moves();
    SeatLimits limits = game.fixture().limitsOf(seat);
    TimeControl clock = limits.clock(conditions.time());
    long micros = clock.firstMicros();
    int turns = 0;
    int told = 0;
    for (int ply = 0; ply < moves.size(); ply++) {
      State state = history.state();
      if (ply >= game.openingPlies() && state.seat() == seat) {
        Seat.Prompt turn =
            new Seat.Prompt(
                ++turns, view.movesFrom(told), view, view.position(), state.legalMoves(), micros);
        lines.add(messages.turn(turn, clock, limits.nodes()).line());
        micros = clock.nextMicros(micros, game.plies().get(ply).micros());
        told = view.plies();
      }
      history.play(moves.get(ply));
    }
    if (forfeit.isEmpty()) {
      lines.add(messages.end(view.movesFrom(told), game.outcome()).line());
    }
    return lines;
  }
}
