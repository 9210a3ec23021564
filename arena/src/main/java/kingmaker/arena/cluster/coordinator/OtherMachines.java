package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.List;
import kingmaker.arena.tournament.run.Docket;
import kingmaker.arena.tournament.run.Grounds;

/**
 * Has a run's games played by workers. The database must be PostgreSQL.
 *
 * @param gameJars added games, which are sent along
 */
public record OtherMachines(List<Path> gameJars) implements Grounds {
  @Override
  public void play(Docket docket) {
    try (Handout handout =
        new Handout(docket.database(), docket.tournament().name(), gameJars, docket.patience())) {
      new Coordinator(docket, handout).play();
    }
  }
}
