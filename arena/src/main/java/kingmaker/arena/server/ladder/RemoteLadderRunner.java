package kingmaker.arena.server.ladder;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.cluster.coordinator.RemoteBlockExecutor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.PublishedBlockTable;

/**
 * Has workers play ladders and challenges. Each block that is out has a thread that waits on it.
 */
final class RemoteLadderRunner {
  private final CompetitionServices services;
  private final RemoteBlockExecutor relay;
  private final Predicate<BlockExecutor> playNext;
  private final Set<Thread> lanes = ConcurrentHashMap.newKeySet();
  private final AtomicReference<RuntimeException> failure = new AtomicReference<>();
  private volatile boolean staffed = true;
  private volatile Runnable onRoom = () -> {};

  /** {@code playNext} plays one block, and returns whether any was wanted. */
  RemoteLadderRunner(
      CompetitionServices services,
      BackgroundServices.Options options,
      Predicate<BlockExecutor> playNext) {
    this.services = services;
    this.playNext = playNext;
    relay = new RemoteBlockExecutor(services.database(), options.gameJars(), options.log());
  }

  /**
   * Stores the ladder blocks that were handed in while no server ran. A challenge is still waiting,
   * and is played again.
   */
  static void takeOver(CompetitionServices services, BotCache botCache) {
    PublishedBlockTable handouts = new PublishedBlockTable(services.database());
    for (Competition competition : services.admin().competitions()) {

      handouts.close(
          competition.tournament(Stage.LADDER),
          block -> Ladders.store(services, botCache.setup(competition), block));
      handouts.close(competition.tournament(Stage.CHALLENGES), block -> {});
    }
  }

  /** Says who hears when a block has ended, so that another can be opened. */
  void whenRoom(Runnable listener) {
    onRoom = listener;
  }

  /** Returns whether a worker was alive when last looked for. */
  boolean staffed() {
    return staffed;
  }

  /**
   * Hands out one more block if the workers have room, and returns whether it did. It throws what a
   * lane has failed with since the last call.
   */
  boolean open() {
    RuntimeException failed = failure.getAndSet(null);
    if (failed != null) {
      throw failed;
    }
    int slots = relay.slots();
    staffed = slots > 0;
    lanes.removeIf(lane -> !lane.isAlive());
    // A few wait in the queue, so that a worker which finishes finds its next block there.
    if (lanes.size() >= slots + (slots + 3) / 4) {
      return false;
    }
    CompletableFuture<Boolean> handedOut = new CompletableFuture<>();
    lanes.add(Threads.daemon("lane", () -> work(handedOut)));
    return handedOut.join();
  }

  /** Has the lanes take back their blocks. */
  void stop() {
    relay.close();
  }

  void join() {
    List.copyOf(lanes).forEach(Threads::join);
  }

  private void work(CompletableFuture<Boolean> handedOut) {
    try {
      if (playNext.test(match -> play(match, () -> handedOut.complete(true)))) {
        lanes.remove(Thread.currentThread());
        onRoom.run();
      }
    } catch (RuntimeException e) {
      failure.set(e);
    } finally {
      handedOut.complete(false);
    }
  }

  private Optional<BlockExecutor.Played> play(BlockExecutor.Match match, Runnable handedOut) {
    Competition competition = match.setup().competition();
    RemoteBlockExecutor.Request request =
        new RemoteBlockExecutor.Request(
            competition.tournament(match.stage()),
            match.setup().settings(),
            match.group(),
            match.games(),
            match.store());
    return relay
        .play(
            request,
            handedOut,
            () ->
                match.stage() != Stage.LADDER
                    || Ladders.isOpen(services.admin().competition(competition.id())))
        .map(block -> new BlockExecutor.Played(block.games(), block.seconds()));
  }
}
