package kingmaker.arena.server.ladder;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.tournament.run.CoreClaim;
import kingmaker.arena.util.concurrent.CancellationToken;

/**
 * Divides the machine. The server keeps some cores for web requests, builds and ratings, and each
 * of the others plays one game at a time. On a machine with one core they are the same.
 */
final class CoreAllocator {
  /** What a core is wanted for, the most urgent first. */
  enum Use {
    CHECK,
    FINAL,
    LADDER
  }

  private static final int CORES_A_SERVER_CORE = 4;

  /** A busy ladder claims a core again within this time. */
  private static final long LADDER_GAP_NANOS = TimeUnit.SECONDS.toNanos(1);

  private final Cores server;
  private final Cores games;
  private final List<Claim> claims = new ArrayList<>();
  private final Map<Cores, Runnable> evictions = new ConcurrentHashMap<>();
  private boolean closed;
  private long ladderSeen = System.nanoTime() - LADDER_GAP_NANOS;

  CoreAllocator(Cores all) {
    List<Integer> numbers = all.numbers();
    // With one physical core, a second hardware thread is still better than sharing the first.
    int usable = Math.min(numbers.size(), Math.max(2, all.fair()));
    int kept = Math.max(1, usable / CORES_A_SERVER_CORE);
    server = some(numbers.subList(0, kept));
    games = usable == 1 ? server : some(numbers.subList(kept, usable));
  }

  Cores server() {
    return server;
  }

  Cores games() {
    return games;
  }

  /** Returns one of the cores for games, counted from 0. */
  Cores game(int index) {
    return some(games.numbers().subList(index, index + 1));
  }

  boolean gamesHaveOwnCores() {
    return !server.equals(games);
  }

  /**
   * Waits until these cores are the caller's, and moves its thread to them. Less urgent work on
   * them is stopped.
   *
   * @throws CancellationException if the server is stopping
   */
  Claim claim(Cores cores, Use use) {
    return claim(cores, use, true);
  }

  /** Has {@code evict} run whenever this core is given to other work than the ladder. */
  void whenTakenFromLadder(Cores core, Runnable evict) {
    evictions.put(core, evict);
  }

  /** Like {@link #claim}, but the work that is on the cores may finish first. */
  Claim claimAfterOthers(Cores cores, Use use) {
    return claim(cores, use, false);
  }

  /** Returns whether a ladder or a challenge uses a core, waits for one, or has just done so. */
  synchronized boolean ladderIsBusy() {
    return claims.stream().anyMatch(claim -> claim.use == Use.LADDER)
        || System.nanoTime() - ladderSeen < LADDER_GAP_NANOS;
  }

  /** Returns whether a ladder or a challenge waits for a core. */
  synchronized boolean ladderWaits() {
    return claims.stream().anyMatch(claim -> claim.use == Use.LADDER && !claim.held);
  }

  private Claim claim(Cores cores, Use use, boolean preempt) {
    Claim claim = new Claim(cores, use);
    List<Claim> inTheWay;
    synchronized (this) {
      inTheWay =
          claims.stream()
              .filter(
                  other -> preempt && other.held && other.overlaps(claim) && other.yieldsTo(claim))
              .toList();
      claims.add(claim);
    }
    inTheWay.forEach(other -> other.revoked.cancel());
    await(claim);
    evictions.forEach(
        (core, evict) -> {
          if (use != Use.LADDER && !Collections.disjoint(core.numbers(), cores.numbers())) {
            evict.run();
          }
        });
    cores.confineThisThread();
    return claim;
  }

  /** Stops all work on the cores, and refuses more. */
  void close() {
    List<Claim> all;
    synchronized (this) {
      closed = true;
      all = List.copyOf(claims);
      notifyAll();
    }
    all.forEach(other -> other.revoked.cancel());
  }

  private synchronized void await(Claim claim) {
    try {
      while (!closed && claims.stream().anyMatch(other -> other.blocks(claim))) {
        wait();
      }
      claim.held = !closed;
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (!claim.held) {
      release(claim);
      throw new CancellationException();
    }
  }

  private synchronized void release(Claim claim) {
    claims.remove(claim);
    if (claim.use == Use.LADDER) {
      ladderSeen = System.nanoTime();
    }
    notifyAll();
  }

  private static Cores some(List<Integer> numbers) {
    return new Cores(List.copyOf(numbers), numbers.size());
  }

  /**
   * The right to some cores. The thread that claimed them closes it, and so returns to the server's
   * cores.
   */
  final class Claim implements CoreClaim {
    private final Cores cores;
    private final Use use;
    private final CancellationToken revoked = new CancellationToken();
    private boolean held;

    private Claim(Cores cores, Use use) {
      this.cores = cores;
      this.use = use;
    }

    @Override
    public CancellationToken revoked() {
      return revoked;
    }

    @Override
    public void close() {
      server.confineThisThread();
      release(this);
    }

    private boolean overlaps(Claim other) {
      return !Collections.disjoint(cores.numbers(), other.cores.numbers());
    }

    private boolean yieldsTo(Claim other) {
      return use.compareTo(other.use) > 0;
    }

    private boolean blocks(Claim waiting) {
      return overlaps(waiting) && (held || waiting.yieldsTo(this));
    }
  }
}
