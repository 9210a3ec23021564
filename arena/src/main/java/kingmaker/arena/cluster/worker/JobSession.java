package kingmaker.arena.cluster.worker;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import kingmaker.arena.cluster.Job;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/** The blocks of one job at one table of a worker. */
final class JobSession {
  /** A block whose bots can all be played here. */
  record Ready(List<GameSpec> games, Map<Player, PreparedBot> bots) {}

  private final Rules rules;
  private final State start;
  private final GameSlot table;
  private final Map<Player, JobBots.Candidate> candidates = new HashMap<>();
  private final CancellationToken cancellation;

  JobSession(
      Job job,
      JobBots jobBots,
      Rules rules,
      State start,
      GameSlot table,
      CancellationToken cancellation) {
    this.cancellation = cancellation;
    this.rules = rules;
    this.start = start;
    this.table = table;
    job.bots().forEach(bot -> candidates.put(bot.player(), jobBots.candidate(bot)));
  }

  /** Throws {@link JobDeclinedException} if one of the block's bots can't be played here. */
  Ready ready(List<GameSpec> block) {
    Map<Player, PreparedBot> bots = new HashMap<>();
    for (Player bot : block.get(0).fixture().players()) {
      bots.put(bot, candidate(bot).ready(rules, table, cancellation));
    }
    return new Ready(block, bots);
  }

  /** Throws {@link JobDeclinedException} if a bot fails to start, and then fails a trial too. */
  List<PlayedGame> play(Ready block, String worker) {
    List<PlayedGame> games = new ArrayList<>();
    for (GameSpec spec : block.games()) {
      List<Player> seated = spec.fixture().players();
      PlayedGame game = table.play(spec, start, seated.stream().map(block.bots()::get).toList());
      for (Forfeit forfeit : game.record().forfeits()) {
        if (forfeit.cause() == Forfeit.Cause.START_FAILED) {
          JobBots.Candidate suspect = candidate(seated.get(forfeit.seat()));
          suspect.doubt();
          suspect.ready(rules, table, cancellation);
        }
      }
      games.add(new PlayedGame(game.record().withWorker(worker), game.logs()));
    }
    return games;
  }

  private JobBots.Candidate candidate(Player bot) {
    return Objects.requireNonNull(candidates.get(bot));
  }
}
