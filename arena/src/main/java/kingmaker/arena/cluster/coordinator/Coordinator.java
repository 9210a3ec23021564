package kingmaker.arena.cluster.coordinator;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.store.DeclineTable.Reason;
import kingmaker.arena.store.PublishedBlockTable.Delivery;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.RunContext;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.sdk.game.GameFailedException;

/** One distributed run: it keeps the job queue filled, and stores what workers deliver. */
final class Coordinator {
  private static final long POLL = TimeUnit.MILLISECONDS.toNanos(50);

  /** So that a worker which joins finds work before the coordinator has seen it. */
  private static final int SPARE_JOBS = 4;

  /** Up to this many declined jobs take no room in the queue, so other games go on meanwhile. */
  private static final int MOST_SET_ASIDE = 256;

  private final RunContext runContext;
  private final Tournament tournament;
  private final JobPublisher publisher;
  private final Batcher batcher;
  private final ClusterStatusReporter statusReporter;
  private final Map<Player, Entry> entries = new HashMap<>();

  Coordinator(RunContext runContext, JobPublisher publisher) {
    this.runContext = runContext;
    this.publisher = publisher;
    tournament = runContext.tournament();
    batcher = new Batcher(runContext::nextBlock);
    statusReporter = new ClusterStatusReporter(runContext.listener(), runContext.database().name());
    tournament.entries().forEach(entry -> entries.put(entry.player(), entry));
  }

  void play() {
    Optional<Reason> gameFailure = publishAndCollect();
    publisher.withdrawAll();
    while (collect()) {
      // What was delivered before the jobs were withdrawn is still stored.
    }
    publisher.end();
    if (gameFailure.isPresent()) {
      throw new GameFailedException(gameFailure.get().text());
    }
  }

  /** Returns early, with the reason, if the game's own code has failed on every worker. */
  private Optional<Reason> publishAndCollect() {
    // All now, so that a bot which is edited during the run plays on as it was entered.
    tournament.entries().forEach(bot -> publisher.publish(bot, tournament.settings()));
    runContext.estimate(Math.max(1, publisher.clusterStatus().slots()));
    runContext.begin();
    while (!runContext.cancellation().isCancelled() && !runContext.isDecided()) {
      ClusterStatus clusterStatus = publisher.clusterStatus();
      Optional<Reason> gameFailure =
          clusterStatus.stuck().values().stream().filter(Reason::isGameFailure).findAny();
      if (gameFailure.isPresent()) {
        return gameFailure;
      }
      statusReporter.report(clusterStatus);
      fillQueue(clusterStatus);
      if (publisher.openJobs() == 0) {
        if (!runContext.advance()) {
          break;
        }
      } else if (!collect()) {
        LockSupport.parkNanos(POLL);
      }
    }
    return Optional.empty();
  }

  /** Keeps a job waiting for each that is being played. */
  private void fillQueue(ClusterStatus clusterStatus) {
    int wanted =
        2 * clusterStatus.slots() + SPARE_JOBS + Math.min(clusterStatus.declined(), MOST_SET_ASIDE);
    List<JobPublisher.Order> orders = new ArrayList<>();
    while (publisher.openJobs() + orders.size() < wanted) {
      List<List<GameSpec>> blocks = batcher.next(clusterStatus.slots());
      if (blocks.isEmpty()) {
        break;
      }
      List<Entry> bots =
          blocks.stream()
              .flatMap(block -> block.get(0).fixture().players().stream())
              .distinct()
              .map(entries::get)
              .toList();
      orders.add(
          new JobPublisher.Order(
              tournament.rules().game(), tournament.settings(), bots, blocks, true));
    }
    if (!orders.isEmpty()) {
      publisher.post(orders);
    }
  }

  private boolean collect() {
    List<Delivery> blocks = publisher.delivered();
    if (blocks.isEmpty()) {
      return false;
    }
    List<PlayedGame> games = blocks.stream().flatMap(block -> block.games().stream()).toList();
    runContext.store(
        games,
        () -> {
          if (!publisher.settle(blocks)) {
            throw JobPublisher.takenOver();
          }
        });
    for (Delivery block : blocks) {
      publisher.forget(block.number());
      batcher.recordTime(block.games().get(0).record().fixture().players(), block.seconds());
    }
    return true;
  }
}
