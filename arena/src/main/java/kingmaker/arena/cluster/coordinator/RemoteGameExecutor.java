package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.tournament.run.GameExecutor;
import kingmaker.arena.tournament.run.RunContext;

/**
 * Has a run's games played by workers. The database must be PostgreSQL.
 *
 * @param gameJars added games, which are sent along
 */
public record RemoteGameExecutor(List<Path> gameJars) implements GameExecutor {
  @Override
  public void play(RunContext runContext) {
    try (JobPublisher handout =
        new JobPublisher(
            runContext.database(),
            runContext.tournament().name(),
            gameJars,
            runContext.patience())) {
      new Coordinator(runContext, handout).play();
    }
  }
}
