package kingmaker.arena.cluster.coordinator;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.bot.build.NotRunnableException;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.store.DeclineTable;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.util.concurrent.CancellationToken;
import org.slf4j.LoggerFactory;

/**
 * Tries a bot on the coordinator, when no worker can start it. Only if it fails here too is it the
 * bot's own fault.
 */
final class BotStartProbe implements AutoCloseable {
  private static final long CLOSING_SECONDS = 5;

  enum Verdict {
    PENDING,
    BROKEN,
    /** It starts here, or this machine lacks what it needs to tell. */
    CLEARED
  }

  private record Finding(Verdict verdict, long nanos) {}

  private final List<Path> gameJars;
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private final CancellationToken closing = new CancellationToken();
  private final Map<Player, Finding> findings = new HashMap<>();

  BotStartProbe(List<Path> gameJars) {
    this.gameJars = gameJars;
  }

  /** Returns what is known, and begins to find out if that is nothing or is old. */
  synchronized Verdict verdict(Entry bot, BotRuntime.Settings settings) {
    Finding known = findings.get(bot.player());
    Verdict verdict = known == null ? Verdict.PENDING : known.verdict();
    if (known == null
        || (verdict == Verdict.CLEARED
            && System.nanoTime() - known.nanos() > DeclineTable.VALID_FOR.toNanos())) {
      note(bot, verdict);
      thread.execute(() -> note(bot, fails(bot, settings) ? Verdict.BROKEN : Verdict.CLEARED));
    }
    return verdict;
  }

  @Override
  public void close() {
    closing.cancel();
    thread.shutdownNow();
    try {
      thread.awaitTermination(CLOSING_SECONDS, TimeUnit.SECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private synchronized void note(Entry bot, Verdict verdict) {
    findings.put(bot.player(), new Finding(verdict, System.nanoTime()));
  }

  private boolean fails(Entry bot, BotRuntime.Settings settings) {
    try (BotRuntime botRuntime =
            new BotRuntime(settings.unpinned(), Cores.allowed(), new GameObserver() {});
        GameSlot slot = botRuntime.newSlot(1)) {
      CancellationToken.Registration stop = closing.onCancel(botRuntime::close);
      try (stop) {
        return slot.tryOut(new BotCache(gameJars).prepare(settings, bot)).isPresent();
      }
    } catch (NotRunnableException e) {
      return !e.isMissingTool();
    } catch (RuntimeException e) {
      LoggerFactory.getLogger(BotStartProbe.class).debug("{} cannot be tried here", bot.name(), e);
      return false;
    }
  }
}
