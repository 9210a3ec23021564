package kingmaker.arena.cluster.coordinator;

import java.util.List;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.WorkerTable;

/** The workers that a coordinator of this version can count on. */
record LiveWorkers(Database database) {
  List<WorkerTable.Row> usable() {
    return new WorkerTable(database)
        .all().stream()
            .filter(
                row -> row.state().isAlive() && row.version().equals(PublishedBlockTable.VERSION))
            .toList();
  }

  int slots() {
    return usable().stream().mapToInt(WorkerTable.Row::slots).sum();
  }
}
