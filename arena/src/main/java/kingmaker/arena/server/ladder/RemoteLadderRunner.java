package kingmaker.arena.server.ladder;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.cluster.coordinator.RemoteGameExecutor;
import kingmaker.arena.server.competition.Competition;
import kingmaker.arena.server.competition.CompetitionServices;
import kingmaker.arena.server.competition.Stage;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.PublishedBlockTable;
import kingmaker.arena.tournament.run.GameExecutor;
import org.apache.commons.lang3.exception.ExceptionUtils;

/** Has workers play ladders and challenges. Each published block has a thread that waits for it. */
final class RemoteLadderRunner {
  private final Database database;
  private final RemoteGameExecutor executor;
  private final Predicate<GameExecutor> playNext;
  private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  @SuppressWarnings("ThreadLocalUsage") // Tells openNext that the thread's first block is queued.
  private final ThreadLocal<CompletableFuture<Boolean>> published = new ThreadLocal<>();

  private volatile boolean hasWorkers = true;
  private volatile int slots;
  private volatile Runnable onBlockEnded = () -> {};

  /** {@code playNext} plays one block, and returns whether any was wanted. */
  RemoteLadderRunner(
      Database database, BackgroundServices.Options options, Predicate<GameExecutor> playNext) {
    this.database = database;
    this.playNext = playNext;
    executor =
        new RemoteGameExecutor(
            options.gameJars(),
            options.log(),
            () -> Objects.requireNonNull(published.get()).complete(true));
  }

  /**
   * Stores the ladder blocks that workers delivered while no server ran. A challenge is still
   * waiting, and is played again.
   */
  static void recover(CompetitionServices services, ServerBots bots) {
    PublishedBlockTable blocks = new PublishedBlockTable(services.database());
    for (Competition competition : services.admin().competitions()) {
      blocks.close(
          competition.tournament(Stage.LADDER),
          block -> Ladders.store(services, bots.setup(competition), block));
      blocks.close(competition.tournament(Stage.CHALLENGES), block -> {});
    }
  }

  void onBlockEnded(Runnable listener) {
    onBlockEnded = listener;
  }

  /** Returns how many games the workers could play at once at the last check. */
  int slots() {
    return slots;
  }

  /** Returns whether a worker was alive at the last check. */
  boolean hasWorkers() {
    return hasWorkers;
  }

  /**
   * Publishes one more block if the workers have room, and returns whether it did. It rethrows a
   * failure of any block's thread since the last call.
   */
  boolean openNext() {
    Throwable failed = failure.getAndSet(null);
    if (failed != null) {
      throw ExceptionUtils.asRuntimeException(failed);
    }
    slots = executor.slots(database);
    hasWorkers = slots > 0;
    threads.removeIf(thread -> !thread.isAlive());
    // A few wait in the queue, so that a worker which finishes finds its next block there.
    if (threads.size() >= slots + (slots + 3) / 4) {
      return false;
    }
    CompletableFuture<Boolean> queued = new CompletableFuture<>();
    threads.add(Threads.daemon("remote-block", () -> play(queued)));
    return queued.join();
  }

  /** Makes the threads withdraw their blocks. */
  void stop() {
    executor.close();
  }

  void join() {
    List.copyOf(threads).forEach(Threads::join);
  }

  private void play(CompletableFuture<Boolean> queued) {
    published.set(queued);
    try {
      if (playNext.test(executor)) {
        threads.remove(Thread.currentThread());
        onBlockEnded.run();
      }
    } catch (RuntimeException | Error e) {
      failure.set(e);
    } finally {
      queued.complete(false);
    }
  }
}
