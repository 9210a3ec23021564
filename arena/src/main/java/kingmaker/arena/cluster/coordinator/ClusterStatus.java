package kingmaker.arena.cluster.coordinator;

import java.util.Map;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.store.JobId;

/**
 * What the workers can do for a handout at one moment.
 *
 * @param slots how many games the live workers play at once
 * @param declined how many of its jobs some live worker has turned down
 * @param stuck the jobs that all of them have, each with one worker's name and reason
 */
record ClusterStatus(int workers, int slots, int declined, Map<JobId, Reason> stuck) {}
