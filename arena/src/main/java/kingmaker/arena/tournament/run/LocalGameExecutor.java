package kingmaker.arena.tournament.run;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.util.concurrent.CancellationToken;

/**
 * Plays games at tables of this machine. The calling thread does the storing.
 *
 * @param gameJars added games, for the bots' class path
 */
public record LocalGameExecutor(Capacity capacity, List<Path> gameJars) implements GameExecutor {
  @Override
  public void play(RunContext runContext) {
    Tournament tournament = runContext.tournament();
    CancellationToken cancellation = runContext.cancellation();
    int count = runContext.estimate(capacity.concurrency());
    capacity.warnings().forEach(runContext.listener()::warning);

    Map<Player, PreparedBot> preparedBots = cancellation.interrupting(() -> prepare(runContext));
    GameDispatcher dispatcher = new GameDispatcher(runContext.pendingGames(), count);
    BotRuntime botRuntime =
        new BotRuntime(tournament.settings(), capacity.cores(), runContext.remarks());
    GameThreads tables = new GameThreads(botRuntime, dispatcher, tournament.start(), preparedBots);
    Runnable stop =
        () -> {
          dispatcher.stop();
          botRuntime.close();
        };
    try {
      cancellation.onCancel(stop);
      runContext.begin();
      tables.open(count, capacity.overbooked() ? () -> {} : runContext.remarks()::coresShared);
      for (List<PlayedGame> group; (group = dispatcher.collect()) != null; ) {
        if (!group.isEmpty()) {
          runContext.listener().status(dispatcher.stored(runContext.write(group, () -> {})));
        }
      }
    } finally {
      stop.run();
      tables.await();
    }
    tables.rethrowFailure();
  }

  private Map<Player, PreparedBot> prepare(RunContext runContext) {
    BotPreparer preparation =
        new BotPreparer(runContext.tournament().settings(), gameJars, runContext.listener());
    Map<Player, PreparedBot> preparedBots = new HashMap<>();
    for (Entry entry : runContext.tournament().entries()) {
      if (runContext.cancellation().isCancelled()) {
        break;
      }
      Player player = entry.player();
      try {
        preparedBots.put(player, preparation.prepare(entry));
      } catch (NotRunnableException e) {
        String reason = String.valueOf(e.getMessage());
        runContext.remarks().failedToStart(player, reason);
        preparedBots.put(player, PreparedBot.unrunnable(player, reason));
      }
    }
    return preparedBots;
  }
}
