package kingmaker.arena.match.referee;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.BiPredicate;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import kingmaker.arena.bot.process.ChildProcess;
import kingmaker.arena.bot.process.CoreLease;
import kingmaker.arena.bot.process.DeadlineTimer;
import kingmaker.arena.bot.process.Program;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.records.Forfeit.Cause;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.IoProblems;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;

/** The cores and bot processes with which one thread plays one game after another. */
public final class GameSlot implements AutoCloseable {
  private static final long QUIT_MS = 1000;
  private static final long LOOK_FOR_CORES_EVERY = TimeUnit.SECONDS.toNanos(1);

  private final BotRuntime botRuntime;
  private final BotRuntime.Settings settings;
  private final int players;
  private final DeadlineTimer timer;
  private final CoreLease lease;
  private final MessageEncoder messages = new MessageEncoder();
  private final List<ChildProcess> pondering = new ArrayList<>();

  /** Ordered by last use, oldest first. */
  private final Map<ProcessKey, BotConnection> live = new LinkedHashMap<>();

  private long lookedForCores = System.nanoTime();

  GameSlot(BotRuntime botRuntime, int players) {
    this.botRuntime = botRuntime;
    this.players = players;
    settings = botRuntime.settings();
    timer = botRuntime.supervisor().newTimer();
    lease = CoreLease.claim(botRuntime.cores(), settings.pin() ? settings.coresFor(players) : 0);
    if (!lease.cores().isEmpty()) {
      lease.pinThisThread();
    } else {
      botRuntime.cores().confineThisThread();
    }
  }

  /** Returns whether another game, of this arena or another, has one of this slot's cores. */
  public boolean sharesCores() {
    return lease.isShared();
  }

  /** Returns whether a process that can play this seat of a game is waiting here. */
  public boolean keeps(GameSpec game, int seat) {
    return live.containsKey(ProcessKey.of(game, seat));
  }

  /** Returns a seat for one game in this slot, for use with {@link Referee#play}. */
  public Seat seatFor(PreparedBot preparedBot) {
    return new ProcessSeat(this, preparedBot, ProcessKey.of(preparedBot.player()));
  }

  /**
   * Launches a bot and sends it {@code hello}, and returns what went wrong, if anything. The
   * process is kept for a game.
   *
   * @throws GameAbandonedException if the runtime was closed
   */
  public Optional<String> tryOut(PreparedBot preparedBot) {
    pondering.clear();
    try {
      launch(preparedBot, ProcessKey.of(preparedBot.player()), 0, launched -> {});
      return Optional.empty();
    } catch (BotFaultException fault) {
      return Optional.of(fault.detail());
    }
  }

  /**
   * Plays a game between bots, given by seat.
   *
   * @throws GameAbandonedException if the runtime was closed
   */
  public PlayedGame play(GameSpec game, State start, List<PreparedBot> preparedBots) {
    GameSpec spec = game;
    for (int seat = 0; seat < preparedBots.size(); seat++) {
      spec = preparedBots.get(seat).seatedIn(spec, seat);
    }
    moveToFreerCores();
    pondering.clear();
    List<Seat> seats = new ArrayList<>(players);
    for (PreparedBot preparedBot : preparedBots) {
      ProcessKey key = ProcessKey.of(spec, seats.size());
      touch(key);
      seats.add(new ProcessSeat(this, preparedBot, key));
    }
    return Referee.play(spec, start, seats);
  }

  /** Ends the processes that were launched from an earlier build of this bot. */
  public void retireEarlierBuilds(PreparedBot bot) {
    retireIf((key, connection) -> bot.isRebuildOf(connection.preparedBot()));
  }

  /**
   * Pauses the processes until their next game, and ends those of bots that are not {@code wanted}.
   * It also ends any of the last block's that uses over half of a limit, since the next block could
   * otherwise be forfeited for what earlier ones left behind.
   */
  public void suspend(Set<Player> wanted, Set<Player> lastBlock) {
    retireIf(
        (key, connection) ->
            !wanted.contains(key.bot())
                || !connection.child().isAlive()
                || (lastBlock.contains(key.bot()) && connection.child().usesOverHalfOfALimit()));
    timer.pauseAll();
  }

  /** Returns the bots that have a process here. */
  public Set<Player> bots() {
    return live.keySet().stream().map(ProcessKey::bot).collect(Collectors.toSet());
  }

  /** Drops the game here, and any later one, as closing the runtime would. Thread-safe. */
  public void abandon() {
    timer.cancel();
  }

  /** Tells every process to quit, and kills what is left a second later. */
  @Override
  public void close() {
    retire(List.copyOf(live.keySet()));
    botRuntime.supervisor().dismiss(timer);
    lease.close();
  }

  @Nullable BotConnection kept(ProcessKey key) {
    return live.get(key);
  }

  /**
   * Makes room for a new process, launches it, passes it to {@code launched}, and sends {@code
   * hello}.
   */
  void launch(PreparedBot preparedBot, ProcessKey key, int seat, Consumer<BotConnection> launched)
      throws BotFaultException {
    discard(key);
    Program program =
        preparedBot
            .program()
            .orElseThrow(
                () ->
                    new BotFaultException(
                        Cause.START_FAILED, Stage.LAUNCH, preparedBot.startFailure()));
    if (live.size() >= Math.max(players, settings.liveBots())) {
      retire(List.of(live.keySet().iterator().next()));
    }
    Runnable started = botRuntime.awaitTurnToStart();
    try {
      ChildProcess child = botRuntime.supervisor().launch(program, timer);
      BotConnection connection = new BotConnection(preparedBot, child, botRuntime, timer, messages);
      live.put(key, connection);
      seat(connection, seat);
      launched.accept(connection);
      connection.greet();
    } catch (IOException e) {
      String reason = String.valueOf(e.getMessage());
      if (IoProblems.isShortage(e)) {
        throw new FailedException("the machine cannot start another process: " + reason, e);
      }
      throw new BotFaultException(
          Cause.START_FAILED, Stage.LAUNCH, "it could not be launched: " + reason);
    } finally {
      started.run();
    }
  }

  /** Gives a pondering bot its seat's own cores, and lets it run during others' turns. */
  void seat(BotConnection connection, int seat) {
    if (settings.ponder()) {
      List<Integer> cores = lease.cores();
      int each = settings.coresPerGame();
      if (cores.size() >= players * each) {
        connection.child().pin(cores.subList(seat * each, (seat + 1) * each));
      }
      pondering.add(connection.child());
      timer.neverPause(List.copyOf(pondering));
    }
  }

  BotFaultException failedToStart(PreparedBot preparedBot, BotFaultException fault) {
    botRuntime.observer().failedToStart(preparedBot.player(), fault.detail());
    return fault;
  }

  void retire(ProcessKey key) {
    retire(List.of(key));
  }

  private void retireIf(BiPredicate<ProcessKey, BotConnection> test) {
    retire(live.keySet().stream().filter(key -> test.test(key, live.get(key))).toList());
  }

  private void retire(List<ProcessKey> bots) {
    List<BotConnection> leaving = bots.stream().filter(live::containsKey).map(live::get).toList();
    leaving.forEach(BotConnection::quit);
    Threads.await(() -> leaving.stream().noneMatch(c -> c.child().isAlive()), QUIT_MS);
    bots.forEach(this::discard);
  }

  private void discard(ProcessKey bot) {
    BotConnection connection = live.remove(bot);
    if (connection != null) {
      connection.close();
    }
  }

  private void touch(ProcessKey bot) {
    BotConnection connection = live.remove(bot);
    if (connection != null) {
      live.put(bot, connection);
    }
  }

  private void moveToFreerCores() {
    long now = System.nanoTime();
    if (now - lookedForCores > LOOK_FOR_CORES_EVERY) {
      lookedForCores = now;
      if (lease.improve()) {
        retire(List.copyOf(live.keySet()));
        lease.pinThisThread();
      }
    }
  }
}
