package kingmaker.arena.match.referee;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import kingmaker.arena.bot.process.ChildProcess;
import kingmaker.arena.bot.process.DeadlineTimer;
import kingmaker.arena.bot.process.LineReader;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.match.records.Forfeit.Cause;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.sdk.game.Outcome;

/** The conversation with one bot process, through all its games. A fault ends the process. */
final class BotConnection {
  private static final int MAX_OUTPUT = 1 << 20;
  private static final int STRAYS_KEPT = 16;
  private static final long EXIT_WAIT_MS = 500;
  private static final long WRITE_ALLOWANCE = TimeUnit.SECONDS.toNanos(1);

  /**
   * The exit statuses after SIGHUP, SIGINT, SIGTERM and Ctrl-C on Windows. Such a signal may have
   * been sent to the whole arena, so it need not be the bot's fault.
   */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143, 0xC000013A);

  private final PreparedBot preparedBot;
  private final ChildProcess child;
  private final BotRuntime botRuntime;
  private final DeadlineTimer timer;
  private final MessageEncoder messages;
  private final GameObserver observer;
  private final LineReader lines;
  private final Deque<String> strays = new ArrayDeque<>();
  private final Set<String> warnings = new HashSet<>();
  private boolean sync;
  private boolean closed;

  BotConnection(
      PreparedBot preparedBot,
      ChildProcess child,
      BotRuntime botRuntime,
      DeadlineTimer timer,
      MessageEncoder messages) {
    this.preparedBot = preparedBot;
    this.child = child;
    this.botRuntime = botRuntime;
    this.timer = timer;
    this.messages = messages;
    observer = botRuntime.observer();
    lines = new LineReader(child);
  }

  ChildProcess child() {
    return child;
  }

  PreparedBot preparedBot() {
    return preparedBot;
  }

  void greet() throws BotFaultException {
    long micros = exchange(messages.hello(), Stage.HELLO, startupNanos(), this::silentAtHello);
    sync = ready(Stage.HELLO).sync();
    child.checkLimits();
    if (child.breach().isPresent()) {
      throw dismiss(ForfeitDetails.ended(Stage.HELLO, OptionalInt.empty(), ""), Stage.HELLO);
    }
    preparedBot.started();
    observer.started(player(), micros);
  }

  void start(GameSpec spec, int seat) throws BotFaultException {
    MessageEncoder start = messages.start(spec.conditions(), spec.fixture(), seat);
    if (sync) {
      exchange(start, Stage.START, startupNanos(), () -> noReady(Stage.START));
      ready(Stage.START);
    } else {
      tell(start);
    }
  }

  Ply move(Seat.Prompt turn, TimeControl time, SeatLimits limits) throws BotFaultException {
    long micros =
        exchange(
            messages.turn(turn, time, limits.nodes()),
            Stage.TURN,
            (turn.micros() + time.graceMs() * 1000) * 1000,
            () -> ForfeitDetails.late(turn, time.graceMs(), lines.unfinished(), strays));
    String plain =
        PlainMoveParser.find(lines.bytes(), lines.from(), lines.to(), turn.id(), turn.legal());
    if (plain != null) {
      return new Ply(plain, micros, null);
    }
    try {
      BotReply reply = BotReply.parse(lines.text(), "move");
      return new Ply(
          reply.move(turn.id()), micros, reply.info(limits.mostInfoBytes(), this::tolerate));
    } catch (BotReply.Unexpected e) {
      throw unexpected(Stage.TURN, e, turn.id());
    }
  }

  void end(List<String> newMoves, Outcome outcome) {
    tell(messages.end(newMoves, outcome));
    warnings.clear();
  }

  void quit() {
    if (child.isAlive()) {
      tell(messages.quit());
    }
    child.closeInput();
  }

  /** Notes a warning in the log, once a game. */
  void tolerate(String warning) {
    if (note(warning)) {
      observer.botWarnings().warning(warning);
    }
  }

  /** Ends the process for a fault, and returns the fault to record. */
  BotFaultException dismiss(BotFaultException fault, Stage stage) {
    child.checkLimits();
    close();
    if (timer.isCancelled()) {
      throw GameAbandonedException.cancelled();
    }
    return child
        .breach()
        .map(over -> new BotFaultException(Cause.RESOURCE_LIMIT, stage, over))
        .orElse(fault);
  }

  /** Returns whether an ended process exited by itself, without the arena killing it. */
  boolean endedByItself() {
    return !closed && child.breach().isEmpty();
  }

  void close() {
    if (!closed) {
      closed = true;
      botRuntime.supervisor().end(child, timer);
    }
  }

  /** Sends a message, waits for the next one, and returns the microseconds to charge. */
  private long exchange(
      MessageEncoder message, Stage stage, long allowedNanos, Supplier<BotFaultException> late)
      throws BotFaultException {
    transcribe(message);
    strays.clear();
    long outputLimit = lines.consumed() + MAX_OUTPUT;
    ByteBuffer bytes = message.buffer();
    timer.begin(child, allowedNanos);
    child.write(bytes); // If the bot has exited, the read below reports it.
    LineReader.Result result = lines.next(timer);
    while (result == LineReader.Result.LINE && lines.consumed() <= outputLimit && !isMessage()) {
      stray();
      result = lines.next(timer);
    }
    long nanos = timer.end();
    if (result == LineReader.Result.LINE && lines.consumed() <= outputLimit) {
      if (!timer.wasCutOff()) {
        if (observer.wantsTranscript()) {
          observer.received(player(), lines.text());
        }
        return Math.min(nanos, allowedNanos) / 1000;
      }
      result = LineReader.Result.LATE;
    }
    BotFaultException fault =
        switch (result) {
          case LINE -> ForfeitDetails.flood(stage, MAX_OUTPUT);
          case TOO_LONG -> ForfeitDetails.longLine(stage);
          case ENDED -> ended(stage);
          case LATE -> child.outlivedDeadline() ? timedOut(late) : ended(stage);
        };
    throw dismiss(fault, stage);
  }

  /** Sends a message that has no answer. A bot that has stopped reading is ended. */
  private void tell(MessageEncoder message) {
    transcribe(message);
    timer.guard(child, WRITE_ALLOWANCE);
    child.write(message.buffer());
    timer.release();
    if (timer.wasCutOff()) {
      tolerate("it stopped reading its stdin, and was ended");
      close();
    }
  }

  private BotReply ready(Stage stage) throws BotFaultException {
    try {
      return BotReply.parse(lines.text(), "ready");
    } catch (BotReply.Unexpected e) {
      throw unexpected(stage, e, 0);
    }
  }

  private BotFaultException unexpected(Stage stage, BotReply.Unexpected problem, int id) {
    String what = String.valueOf(problem.getMessage());
    return dismiss(ForfeitDetails.unexpected(stage, lines.text(), what, id), stage);
  }

  private BotFaultException timedOut(Supplier<BotFaultException> late) {
    // End the process first: formatting the first fault takes milliseconds.
    child.checkLimits();
    close();
    return late.get();
  }

  private BotFaultException silentAtHello() {
    BotFaultException fault = noReady(Stage.HELLO);
    preparedBot.stayedSilent(fault.text());
    return fault;
  }

  private BotFaultException noReady(Stage stage) {
    return ForfeitDetails.noReady(stage, botRuntime.settings().startupMs(), lines.unfinished());
  }

  private BotFaultException ended(Stage stage) {
    OptionalInt status = child.exitStatus(EXIT_WAIT_MS);
    if (status.isPresent() && SIGNALLED.contains(status.getAsInt())) {
      Threads.await(timer::isCancelled, EXIT_WAIT_MS);
    }
    child.checkLimits();
    close();
    if (!lines.unfinished().isBlank()) {
      child.log().appendLine(lines.unfinished());
    }
    return ForfeitDetails.ended(stage, status, child.log().text());
  }

  private boolean isMessage() {
    return lines.from() < lines.to() && lines.bytes()[lines.from()] == '{';
  }

  private void stray() {
    if (lines.from() == lines.to()) {
      return;
    }
    String line = lines.text();
    note("lines on stdout that do not begin with { are not messages: print those to stderr");
    child.log().appendLine(line);
    if (strays.size() == STRAYS_KEPT) {
      strays.removeFirst();
    }
    strays.addLast(line);
    if (observer.wantsTranscript()) {
      observer.received(player(), line);
    }
    observer.strayPrint(player(), line);
  }

  private boolean note(String warning) {
    boolean isNew = warnings.add(warning);
    if (isNew) {
      child.log().appendLine("[kingmaker] warning: " + warning);
    }
    return isNew;
  }

  private void transcribe(MessageEncoder message) {
    if (observer.wantsTranscript()) {
      observer.sent(player(), message.line());
    }
  }

  private long startupNanos() {
    return TimeUnit.MILLISECONDS.toNanos(botRuntime.settings().startupMs());
  }

  private Player player() {
    return preparedBot.player();
  }
}
