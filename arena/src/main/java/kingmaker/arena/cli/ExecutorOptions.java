package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.cluster.coordinator.RemoteGameExecutor;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Capacity;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.LocalGameExecutor;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.util.input.BadInputException;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options for where a tournament's games are played. */
final class ExecutorOptions {
  @Mixin private MachineOptions machine;

  @Option(
      names = "--distributed",
      description = "Hand the games out to workers. --db must be a PostgreSQL URL.")
  private boolean distributed;

  Capacity capacity(Tournament tournament) {
    return Capacity.of(tournament, machine.cores(), machine.concurrency());
  }

  GameExecutor executor(Tournament tournament, String database, List<Path> gameJars) {
    if (!distributed) {
      return new LocalGameExecutor(capacity(tournament), new BotCache(gameJars));
    }
    Database.requireUrl(database, "--distributed");
    if (machine.anyGiven()) {
      throw new BadInputException(
          "with --distributed no game is played here: give --concurrency and --cores to the"
              + " workers");
    }
    return new RemoteGameExecutor(gameJars);
  }
}
