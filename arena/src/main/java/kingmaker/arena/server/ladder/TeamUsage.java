package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.records.GameRecord;
import kingmaker.arena.match.records.Player;
import kingmaker.sdk.game.State;

/**
 * How much of the machine each team has had lately, in blocks and in seconds. It steers the choice
 * of games and no result, so it starts afresh with the server. Not thread-safe.
 */
final class TeamUsage {
  /** What is remembered fades by this much with each block, for each team in the field. */
  private static final double FADING = 0.05;

  private final Map<String, Double> blocks = new HashMap<>();
  private final Map<String, Double> seconds = new HashMap<>();
  private double allBlocks;
  private double allSeconds;

  /** Counts a block as it begins, so that the next core to ask is given other bots. */
  void began(List<Player> group, int fieldSize) {
    double kept = 1 - FADING / fieldSize;
    blocks.replaceAll((name, count) -> count * kept);
    seconds.replaceAll((name, time) -> time * kept);
    allBlocks = allBlocks * kept + group.size();
    allSeconds *= kept;
    group.forEach(bot -> blocks.merge(bot.name(), 1.0, Double::sum));
  }

  /**
   * Charges each bot its thinking. The rest of the time, which went on starting processes and on
   * waiting for answers that never came, is charged to those that forfeited, or else to all.
   */
  void finished(List<GameRecord> block, State start, double elapsed) {
    double rest = elapsed;
    List<String> liable = new ArrayList<>();
    for (GameRecord game : block) {
      List<String> names = game.fixture().names();
      List<State> positions = game.positions(start);
      for (int ply = 0; ply < game.plies().size(); ply++) {
        double thinking = game.plies().get(ply).micros() / 1e6;
        int mover = positions.get(ply).seat();
        if (mover != State.CHANCE) {
          charge(names.get(mover), thinking);
          rest -= thinking;
        }
      }
      game.forfeits().forEach(forfeit -> liable.add(names.get(forfeit.seat())));
    }
    if (liable.isEmpty()) {
      liable.addAll(block.get(0).fixture().names());
    }
    for (String name : liable) {
      charge(name, Math.max(0, rest) / liable.size());
    }
  }

  void charge(String name, double time) {
    seconds.merge(name, time, Double::sum);
    allSeconds += time;
  }

  /** Returns the greater of a team's shares: neither slow games nor many quick ones come free. */
  double load(String name) {
    return Math.max(share(blocks, name, allBlocks), share(seconds, name, allSeconds));
  }

  private static double share(Map<String, Double> used, String name, double all) {
    return all == 0 ? 0 : used.getOrDefault(name, 0.0) / all;
  }
}
