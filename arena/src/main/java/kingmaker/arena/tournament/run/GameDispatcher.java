package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import org.jspecify.annotations.Nullable;

/**
 * Connects the playing threads with the storing thread. Each slot submits a finished game and takes
 * its next. The storing thread collects the finished games, and reports when they are stored.
 */
final class GameDispatcher {
  /** Finished games are batched this long before they are stored, unless a slot waits for them. */
  private static final long BATCH_MS = 100;

  /** Slots pause once about this many bytes of finished games are waiting to be stored. */
  private static final long MOST_UNSTORED = 16 << 20;

  private static final int BYTES_A_PLY = 64;
  private static final int LOOKAHEAD_A_SLOT = 24;

  private final PendingGames pendingGames;
  private final int lookahead;
  private final List<GameSpec> window = new ArrayList<>();
  private final Map<GameSlot, GameSpec> playing = new HashMap<>();
  private List<PlayedGame> finished = new ArrayList<>();
  private long finishedBytes;
  private int slots;
  private int unstored;
  private int headPassedOver;
  private boolean stopped;

  GameDispatcher(PendingGames pendingGames, int slots) {
    this.pendingGames = pendingGames;
    this.slots = slots;
    lookahead = Math.min(LOOKAHEAD_A_SLOT * slots, 512);
  }

  /** Takes a slot's last game, if any, and returns its next, or null when there is none left. */
  synchronized @Nullable GameSpec exchange(GameSlot slot, @Nullable PlayedGame played) {
    if (played != null) {
      finished.add(played);
      finishedBytes += (long) BYTES_A_PLY * (played.record().plies().size() + 8);
      for (String log : played.logs()) {
        finishedBytes += log.length();
      }
    }
    playing.remove(slot);
    boolean announced = false;
    while (!stopped) {
      if (finishedBytes < MOST_UNSTORED && refill()) {
        GameSpec next = choose(slot);
        playing.put(slot, next);
        unstored++;
        return next;
      }
      if (unstored == 0) {
        stopped = !pendingGames.advance();
        notifyAll();
      } else {
        if (played != null && !announced) {
          announced = true;
          notifyAll();
        }
        await(0);
      }
    }
    return null;
  }

  /** Reports that a slot will submit no more games. */
  synchronized void leave() {
    slots--;
    notifyAll();
  }

  /** Waits a moment, and returns the games to store, or null once no more can come. */
  synchronized @Nullable List<PlayedGame> collect() {
    boolean urgent = !finished.isEmpty() && playing.size() < slots;
    if (slots > 0 && !urgent) {
      await(BATCH_MS);
    }
    if (slots == 0 && finished.isEmpty()) {
      return null;
    }
    List<PlayedGame> games = finished;
    finished = new ArrayList<>();
    finishedBytes = 0;
    return games;
  }

  /** Takes the results of collected games, and returns the format's live status. */
  synchronized String stored(List<GameResult> results) {
    results.forEach(pendingGames::addResult);
    unstored -= results.size();
    notifyAll();
    return pendingGames.scheduler().status();
  }

  /** Dispatches no more games. */
  synchronized void stop() {
    stopped = true;
    notifyAll();
  }

  private boolean refill() {
    if (pendingGames.scheduler().isDecided()) {
      window.clear();
    }
    while (window.size() < lookahead) {
      GameSpec next = pendingGames.next();
      if (next == null) {
        break;
      }
      window.add(next);
    }
    return !window.isEmpty();
  }

  /** Picks the earliest game for which the slot has to launch the fewest bots. */
  private GameSpec choose(GameSlot slot) {
    int best = 0;
    int leastCost = headPassedOver < lookahead ? cost(window.get(0), slot) : 0;
    for (int i = 1; i < window.size() && leastCost > 0; i++) {
      int cost = cost(window.get(i), slot);
      if (cost < leastCost) {
        best = i;
        leastCost = cost;
      }
    }
    headPassedOver = best == 0 ? 0 : headPassedOver + 1;
    return window.remove(best);
  }

  /** A launch counts a little more if another slot has the bot, and could play this for free. */
  private int cost(GameSpec game, GameSlot slot) {
    int cost = 0;
    for (int seat = 0; seat < game.fixture().players().size(); seat++) {
      Player bot = game.fixture().players().get(seat);
      if (!slot.keeps(game, seat)) {
        cost +=
            playing.values().stream().anyMatch(g -> g.fixture().players().contains(bot)) ? 3 : 2;
      }
    }
    return cost;
  }

  @SuppressWarnings("WaitNotInLoop") // Each caller loops, or is content with an early return.
  private void await(long millis) {
    try {
      wait(millis);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      stopped = true;
    }
  }
}
