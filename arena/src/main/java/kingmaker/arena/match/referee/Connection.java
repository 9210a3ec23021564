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
import kingmaker.arena.bot.process.Child;
import kingmaker.arena.bot.process.LineReader;
import kingmaker.arena.bot.process.Threads;
import kingmaker.arena.bot.process.Watch;
import kingmaker.arena.match.records.Forfeit.Cause;
import kingmaker.arena.match.records.Forfeit.Stage;
import kingmaker.arena.match.records.Player;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.sdk.game.Outcome;

/** The conversation with one bot process, through all its games. A fault ends the process. */
final class Connection {
  private static final int MAX_OUTPUT = 1 << 20;
  private static final int STRAYS_KEPT = 16;
  private static final long EXIT_WAIT_MS = 500;
  private static final long WRITE_ALLOWANCE = TimeUnit.SECONDS.toNanos(1);

  /** Hang-up, Ctrl-C and termination, and Ctrl-C on Windows: these may be meant for us all. */
  private static final Set<Integer> SIGNALLED = Set.of(129, 130, 143, 0xC000013A);

  private final Contestant contestant;
  private final Child child;
  private final Venue venue;
  private final Watch watch;
  private final Messages messages;
  private final Observer observer;
  private final LineReader lines;
  private final Deque<String> strays = new ArrayDeque<>();
  private final Set<String> warnings = new HashSet<>();
  private boolean sync;
  private boolean closed;

  Connection(Contestant contestant, Child child, Venue venue, Watch watch, Messages messages) {
    this.contestant = contestant;
    this.child = child;
    this.venue = venue;
    this.watch = watch;
    this.messages = messages;
    observer = venue.observer();
    lines = new LineReader(child);
  }

  Child child() {
    return child;
  }

  void greet() throws Fault {
    long micros = exchange(messages.hello(), Stage.HELLO, startupNanos(), this::silentAtHello);
    sync = ready(Stage.HELLO).sync();
    child.checkLimits();
    if (child.breach().isPresent()) {
      throw dismiss(Details.ended(Stage.HELLO, OptionalInt.empty(), ""), Stage.HELLO);
    }
    contestant.started();
    observer.started(player(), micros);
  }

  void start(GameSpec spec, int seat) throws Fault {
    Messages start = messages.start(spec.conditions(), seat, spec.fixture().seeds().get(seat));
    if (sync) {
      exchange(start, Stage.START, startupNanos(), () -> noReady(Stage.START));
      ready(Stage.START);
    } else {
      tell(start);
    }
  }

  Ply move(Seat.Prompt turn, TimeControl time) throws Fault {
    long micros =
        exchange(
            messages.turn(turn, time),
            Stage.TURN,
            (turn.micros() + time.graceMs() * 1000) * 1000,
            () -> Details.late(turn, time.graceMs(), lines.unfinished(), strays));
    String plain = PlainMove.find(lines.bytes(), lines.from(), lines.to(), turn.id(), turn.legal());
    if (plain != null) {
      return new Ply(plain, micros, null);
    }
    try {
      Reply reply = Reply.parse(lines.text(), "move");
      return new Ply(reply.move(turn.id()), micros, reply.info(this::tolerate));
    } catch (Reply.Unexpected e) {
      throw unexpected(Stage.TURN, e, turn.id());
    }
  }

  void end(List<String> news, Outcome outcome) {
    tell(messages.end(news, outcome));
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
      observer.tolerated(player(), warning);
    }
  }

  /** Ends the process for a fault, and returns the fault that counts. */
  Fault dismiss(Fault fault, Stage stage) {
    child.checkLimits();
    close();
    if (watch.isCalledOff()) {
      throw Abandoned.calledOff();
    }
    return child.breach().map(over -> new Fault(Cause.RESOURCE_LIMIT, stage, over)).orElse(fault);
  }

  /** Returns whether a process that is gone went without the arena ending it. */
  boolean endedByItself() {
    return !closed && child.breach().isEmpty();
  }

  void close() {
    if (!closed) {
      closed = true;
      venue.supervisor().end(child, watch);
    }
  }

  /** Sends a message, waits for the next one, and returns the microseconds to charge. */
  private long exchange(Messages message, Stage stage, long allowedNanos, Supplier<Fault> late)
      throws Fault {
    transcribe(message);
    strays.clear();
    long outputLimit = lines.consumed() + MAX_OUTPUT;
    ByteBuffer bytes = message.buffer();
    watch.begin(child, allowedNanos);
    child.write(bytes); // If the bot has gone, the read below finds out how.
    LineReader.Result result = lines.next(watch);
    while (result == LineReader.Result.LINE && lines.consumed() <= outputLimit && !isMessage()) {
      stray();
      result = lines.next(watch);
    }
    long nanos = watch.end();
    if (result == LineReader.Result.LINE && lines.consumed() <= outputLimit) {
      if (!watch.wasCutOff()) {
        if (observer.wantsTranscript()) {
          observer.received(player(), lines.text());
        }
        return Math.min(nanos, allowedNanos) / 1000;
      }
      result = LineReader.Result.LATE;
    }
    Fault fault =
        switch (result) {
          case LINE -> Details.flood(stage, MAX_OUTPUT);
          case TOO_LONG -> Details.longLine(stage);
          case ENDED -> ended(stage);
          case LATE -> child.isAlive() ? unlessStalled(late) : ended(stage);
        };
    throw dismiss(fault, stage);
  }

  /** Sends a message that has no answer. A bot that has stopped reading is ended. */
  private void tell(Messages message) {
    transcribe(message);
    watch.guard(child, WRITE_ALLOWANCE);
    child.write(message.buffer());
    watch.release();
    if (watch.wasCutOff()) {
      tolerate("it stopped reading its stdin, and was ended");
      close();
    }
  }

  private Reply ready(Stage stage) throws Fault {
    try {
      return Reply.parse(lines.text(), "ready");
    } catch (Reply.Unexpected e) {
      throw unexpected(stage, e, 0);
    }
  }

  private Fault unexpected(Stage stage, Reply.Unexpected problem, int id) {
    String what = String.valueOf(problem.getMessage());
    return dismiss(Details.unexpected(stage, lines.text(), what, id), stage);
  }

  private Fault unlessStalled(Supplier<Fault> late) {
    if (watch.stalled()) {
      throw Abandoned.stall();
    }
    // Wording the first fault takes milliseconds, which the process should not outlive.
    child.checkLimits();
    close();
    return late.get();
  }

  private Fault silentAtHello() {
    Fault fault = noReady(Stage.HELLO);
    contestant.stayedSilent(fault.detail());
    return fault;
  }

  private Fault noReady(Stage stage) {
    return Details.noReady(stage, venue.settings().startupMs(), lines.unfinished());
  }

  private Fault ended(Stage stage) {
    OptionalInt status = child.exitStatus(EXIT_WAIT_MS);
    if (status.isPresent() && SIGNALLED.contains(status.getAsInt())) {
      Threads.await(watch::isCalledOff, EXIT_WAIT_MS);
    }
    child.checkLimits();
    close();
    if (!lines.unfinished().isBlank()) {
      child.log().appendLine(lines.unfinished());
    }
    return Details.ended(stage, status, child.log().text());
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

  private void transcribe(Messages message) {
    if (observer.wantsTranscript()) {
      observer.sent(player(), message.line());
    }
  }

  private long startupNanos() {
    return TimeUnit.MILLISECONDS.toNanos(venue.settings().startupMs());
  }

  private Player player() {
    return contestant.player();
  }
}
