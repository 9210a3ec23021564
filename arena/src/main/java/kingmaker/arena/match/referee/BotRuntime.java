package kingmaker.arena.match.referee;

import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.bot.process.ResourceLimits;
import kingmaker.arena.bot.process.Supervisor;
import kingmaker.arena.bot.sandbox.SandboxPolicy;

/**
 * The settings, cores and process supervisor that the game slots of one run share. Closing it, from
 * any thread, abandons their games.
 */
public final class BotRuntime implements AutoCloseable {
  /** A bot that is slow to start delays a start in another slot no longer than this. */
  private static final long STAGGER_MS = 1000;

  /**
   * How bots are run.
   *
   * @param pin whether each slot is pinned to cores of its own
   * @param coresPerGame the number of cores for the game, or for each seat if bots ponder
   * @param ponder whether bots may think during others' turns
   * @param liveBots the most processes that a slot keeps, those in its game included
   * @param sandbox what bots see in the sandbox; empty if they run outside it
   */
  public record Settings(
      long startupMs,
      ResourceLimits limits,
      boolean pin,
      int coresPerGame,
      boolean ponder,
      int liveBots,
      Optional<SandboxPolicy> sandbox) {
    public static final Settings DEFAULT =
        new Settings(10_000, ResourceLimits.NONE, true, 1, false, 8);

    public Settings {
      limits = sandbox.isPresent() ? limits.inSandbox() : limits;
    }

    /** Makes settings for bots that run outside the sandbox. */
    public Settings(
        long startupMs,
        ResourceLimits limits,
        boolean pin,
        int coresPerGame,
        boolean ponder,
        int liveBots) {
      this(startupMs, limits, pin, coresPerGame, ponder, liveBots, Optional.empty());
    }

    /** Returns these settings with the sandbox on, and its defaults for limits that are not set. */
    public Settings inSandbox(SandboxPolicy policy) {
      return withSandbox(Optional.of(policy));
    }

    public Settings withSandbox(Optional<SandboxPolicy> policy) {
      return new Settings(startupMs, limits, pin, coresPerGame, ponder, liveBots, policy);
    }

    public Settings withStartupMs(long ms) {
      return new Settings(ms, limits, pin, coresPerGame, ponder, liveBots, sandbox);
    }

    /** Returns these settings for games that have no cores of their own. */
    public Settings unpinned() {
      return new Settings(startupMs, limits, false, coresPerGame, ponder, liveBots, sandbox);
    }

    /** Returns whether bots are built and run in the sandbox. */
    public boolean sandboxed() {
      return sandbox.isPresent();
    }

    /** Returns how many cores one game needs. */
    public int coresFor(int players) {
      return ponder ? coresPerGame * players : coresPerGame;
    }
  }

  private final Settings settings;
  private final Cores cores;
  private final GameObserver observer;
  private final Supervisor supervisor;
  private final Semaphore startUps;

  public BotRuntime(Settings settings, Cores cores, GameObserver observer) {
    this.settings = settings;
    this.cores = cores;
    this.observer = observer;
    supervisor = Supervisor.start(settings.limits());
    startUps = new Semaphore(cores.fair(), true);
  }

  /**
   * Returns a slot for games of this many seats. It pins the calling thread to the slot's cores:
   * use a thread that does nothing else.
   */
  public GameSlot newSlot(int players) {
    return new GameSlot(this, players);
  }

  @Override
  public void close() {
    supervisor.close();
  }

  Settings settings() {
    return settings;
  }

  Cores cores() {
    return cores;
  }

  GameObserver observer() {
    return observer;
  }

  Supervisor supervisor() {
    return supervisor;
  }

  /**
   * Waits until fewer bots are starting than there are cores, and returns a callback to run once
   * this bot has started.
   */
  Runnable awaitTurnToStart() {
    try {
      return startUps.tryAcquire(STAGGER_MS, TimeUnit.MILLISECONDS) ? startUps::release : () -> {};
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw GameAbandonedException.cancelled();
    }
  }
}
