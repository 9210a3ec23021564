package kingmaker.arena.cli;

import java.io.InputStream;
import java.io.SequenceInputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.concurrent.ThreadLocalRandom;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.PreparedBot;
import kingmaker.arena.tournament.interactive.TerminalGame;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.TextLines;
import kingmaker.samples.Samples;
import kingmaker.sdk.game.Rules;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "play",
    description = {
      "Play a game yourself, against bots.",
      "You have no clock, and the game is not stored. At your turn, 'help' lists the commands."
    },
    footer = {"", "Example: kingmaker play alphabeta --seat 1"})
final class PlayCommand extends Subcommand {
  /** No rating is at stake, so a late bot need not spoil the game. */
  private static final long GRACE_MS = 2000;

  private static final int MAX_LINE_BYTES = 4096;

  @Parameters(
      paramLabel = "BOT",
      arity = "0..*",
      description = {
        BotArguments.KINDS,
        "They take the other seats in order, the last as often as needed. Default: greedy, or"
            + " random in a game that greedy can't play."
      })
  List<String> arguments = new ArrayList<>();

  @Mixin private RulesOptions rules;
  @Mixin private TableOption table;
  @Mixin private PositionOptions position;

  @Option(names = "--seat", paramLabel = "N", description = "Your seat. Default: 0, which begins.")
  private int seat;

  @Option(
      names = "--move-ms",
      paramLabel = "MS",
      description = "The bots' time for each move. Default: ${DEFAULT-VALUE}.")
  long moveMs = 500;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the bots' seeds. Default: random.")
  long seed = ThreadLocalRandom.current().nextLong();

  @Override
  public Integer call() {
    BotRuntime.Settings settings = BotRuntime.Settings.DEFAULT;
    CancellationToken cancellation = new CancellationToken();
    GameSession session = new GameSession(settings, Cores.allowed(), cancellation);
    BotCache botCache = new BotCache(rules.jars()).loggingTo(log());
    // A terminal reports Ctrl-D to only one read. This wrapper reports it to every later read as
    // well.
    InputStream keyboard = new SequenceInputStream(System.in, InputStream.nullInputStream());
    // Never closed: after Ctrl-C the game's thread is still waiting for a line.
    TextLines typed = new TextLines(Path.of("standard input"), keyboard, MAX_LINE_BYTES);
    InterruptHandler interrupts = InterruptHandler.cancelling(cancellation::cancel);
    try (interrupts;
        BotArguments bots = new BotArguments(TerminalGame.NAME)) {
      play(session, botCache, bots, new TerminalGame(typed, out()));
      return DONE;
    } catch (FailedException e) {
      if (!cancellation.isCancelled()) {
        throw e;
      }
      out().println();
      out().println(TerminalGame.ABANDONED);
      return FAILED;
    }
  }

  private void play(GameSession session, BotCache botCache, BotArguments bots, TerminalGame game) {
    List<Entry> entries = new ArrayList<>(arguments.stream().map(bots::read).toList());
    OptionalInt seats =
        entries.size() > 1 ? OptionalInt.of(entries.size() + 1) : OptionalInt.empty();
    PositionOptions.Start start = position.choose(rules, entries, seats, log());
    Rules chosen = start.rules();
    if (entries.isEmpty()) {
      arguments =
          List.of(Samples.whyCannotPlay("greedy", chosen.game()).isEmpty() ? "greedy" : "random");
    }
    int others = chosen.players() - 1;
    if (entries.size() > others) {
      throw new BadInputException(
          "%s bots and you are too many for %s seats".formatted(entries.size(), chosen.players()));
    }
    OptionBounds.within("--seat", seat, 0, others);
    while (entries.size() < others) {
      entries.add(bots.read(arguments.get(arguments.size() - 1)));
    }
    TimeControl time = new TimeControl(OptionBounds.millis("--move-ms", moveMs), 0, 0, GRACE_MS);
    List<PreparedBot> prepared =
        table.equip(entries, chosen, rules.games()).stream()
            .map(entry -> session.prepare(botCache, entry))
            .toList();
    List<SeatLimits> limits = new ArrayList<>(entries.stream().map(Entry::limits).toList());
    limits.add(seat, SeatLimits.USUAL);
    game.play(
        session, new GameSession.Setup(chosen, seat, time, seed, start.state(), limits), prepared);
  }
}
