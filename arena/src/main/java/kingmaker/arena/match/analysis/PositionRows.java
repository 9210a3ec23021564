package kingmaker.arena.match.analysis;

import com.google.gson.JsonElement;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.util.input.Json;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import kingmaker.sdk.perfect.Table;
import org.jspecify.annotations.Nullable;

/** Turns a game into one JSON row a ply, as data for training. */
public final class PositionRows {
  /** {@code result} and {@code value} are the mover's. A chance move has no mover. */
  private record Row(
      long game,
      int ply,
      String position,
      @Nullable Integer seat,
      @Nullable String player,
      String move,
      boolean opening,
      double timeMs,
      @Nullable JsonElement info,
      @Nullable Double result,
      List<Integer> ranks,
      Optional<List<Double>> scores,
      String reason,
      Optional<TableValue> value) {}

  private record TableValue(String result, int plies) {}

  private PositionRows() {}

  /** A resignation that stands for a forfeit gets no row, since the bot did not choose it. */
  public static void write(
      GameRecord game, Rules rules, Optional<Table> table, Consumer<String> out) {
    List<State> positions = game.positions(rules);
    List<Integer> ranks = game.outcome().ranks();
    for (int i = 0; i < game.plies().size(); i++) {
      int index = i;
      if (game.forfeits().stream().anyMatch(forfeit -> forfeit.ply() == index)) {
        continue;
      }
      State state = positions.get(i);
      Ply ply = game.plies().get(i);
      boolean chance = state.seat() == State.CHANCE;
      out.accept(
          Json.write(
              new Row(
                  game.fixture().id(),
                  i,
                  state.position(),
                  chance ? null : state.seat(),
                  chance ? null : game.fixture().players().get(state.seat()).name(),
                  ply.move(),
                  i < game.openingPlies(),
                  ply.micros() / 1000.0,
                  ply.info() == null ? null : Json.parse(ply.info()),
                  chance ? null : result(ranks, state.seat()),
                  ranks,
                  Optional.of(game.outcome().scores()).filter(scores -> !scores.isEmpty()),
                  game.outcome().reason(),
                  table
                      .map(known -> known.value(state))
                      .map(value -> new TableValue(value.result().word(), value.plies())))));
    }
  }

  /** Returns the share of the other seats that this one beat, with a half for a level one. */
  private static double result(List<Integer> ranks, int seat) {
    int own = ranks.get(seat);
    int lead = ranks.stream().mapToInt(other -> Integer.signum(other - own)).sum();
    return 0.5 + lead / (2.0 * (ranks.size() - 1));
  }
}
