package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameAbandonedException;
import kingmaker.arena.match.referee.GameSlot;
import kingmaker.arena.match.referee.GameSpec;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.sdk.game.State;

/** The playing threads of a run, each with a table of its own. */
final class GameThreads {
  private final BotRuntime botRuntime;
  private final GameDispatcher dispatcher;
  private final State start;
  private final Map<Player, PreparedBot> preparedBots;
  private final List<Thread> threads = new ArrayList<>();
  private final AtomicReference<Throwable> failure = new AtomicReference<>();

  GameThreads(
      BotRuntime botRuntime,
      GameDispatcher dispatcher,
      State start,
      Map<Player, PreparedBot> preparedBots) {
    this.botRuntime = botRuntime;
    this.dispatcher = dispatcher;
    this.start = start;
    this.preparedBots = preparedBots;
  }

  /** {@code coresShared} hears of each table that did not get cores of its own. */
  void open(int count, Runnable coresShared) {
    for (int number = 1; number <= count; number++) {
      threads.add(Threads.daemon("table-" + number, () -> work(coresShared)));
    }
  }

  /** Waits until every table has closed. */
  void await() {
    threads.forEach(Threads::join);
  }

  /** Throws what made a table give up, if one did. */
  void rethrowFailure() {
    if (failure.get() instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure.get() instanceof Error error) {
      throw error;
    }
  }

  private void work(Runnable coresShared) {
    try (GameSlot table = botRuntime.newTable(start.players())) {
      if (table.sharesCores()) {
        coresShared.run();
      }
      PlayedGame played = null;
      for (GameSpec game; (game = dispatcher.exchange(table, played)) != null; ) {
        played = table.play(game, start, seated(game));
      }
    } catch (GameAbandonedException calledOff) {
      dispatcher.stop();
    } catch (RuntimeException | Error e) {
      failure.compareAndSet(null, e);
      dispatcher.stop();
      botRuntime.close();
    } finally {
      dispatcher.leave();
    }
  }

  private List<PreparedBot> seated(GameSpec game) {
    List<PreparedBot> seated = new ArrayList<>(start.players());
    for (Player player : game.fixture().players()) {
      seated.add(Objects.requireNonNull(preparedBots.get(player)));
    }
    return seated;
  }
}
