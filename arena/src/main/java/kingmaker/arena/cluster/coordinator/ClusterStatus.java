package kingmaker.arena.cluster.coordinator;

import java.util.Collection;
import java.util.List;
import java.util.Map;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.store.JobId;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.store.WorkerTable;

/**
 * What the workers can do for one tournament at one moment.
 *
 * @param slots how many games the live workers play at once
 * @param declined how many of its jobs some live worker has declined
 * @param stuck the jobs that all live workers have declined, each with one worker's name and reason
 */
record ClusterStatus(int workers, int slots, int declined, Map<JobId, Reason> stuck) {
  /** Returns the live workers that run this version of the program. */
  static List<WorkerTable.Row> liveWorkers(Database database) {
    return new WorkerTable(database)
        .all().stream()
            .filter(
                row -> row.state().isAlive() && row.version().equals(PublishedBlockTable.VERSION))
            .toList();
  }

  static int slotsOf(Collection<WorkerTable.Row> workers) {
    return workers.stream().mapToInt(WorkerTable.Row::slots).sum();
  }
}
