package kingmaker.arena.cli;

import com.google.gson.JsonElement;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.match.records.Forfeit;
import kingmaker.arena.match.records.PlayedGame;
import kingmaker.arena.match.records.Ply;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.match.referee.GameObserver;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.tournament.session.SingleMove;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.Json;
import kingmaker.arena.util.text.BoardText;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.UserLog;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "ask",
    description = {
      "Ask a bot what it plays in a position, and show its notes and log.",
      "Nothing is stored. The exit status is 1 if the bot would forfeit."
    },
    footer = {"", "Example: kingmaker ask my-bot --from-game 3 --from-ply 10"})
final class AskCommand extends Subcommand {
  private static final TimeControl USUAL_CLOCK = new TimeControl(1000, 0, 0, 2000);

  enum Format {
    TABLE,
    JSON
  }

  private record Answer(
      String position,
      int seat,
      @Nullable String move,
      double timeMs,
      @Nullable JsonElement info,
      String log,
      Optional<String> forfeit) {}

  @Parameters(paramLabel = "BOT", description = BotArguments.KINDS)
  private String argument;

  @Mixin private RulesOptions rules;
  @Mixin private PositionOptions position;
  @Mixin private ClockOptions clock;
  @Mixin private TableOption table;

  @Option(
      names = "--move-ms",
      paramLabel = "MS",
      description = "The time for the move. Default: the competition's, or else 1000.")
  private @Nullable Long moveMs;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description =
          "Decides the bot's seed, and any chance moves at the start. Default: ${DEFAULT-VALUE}.")
  long seed = FixedSettings.DEFAULT_SEED;

  @Option(names = "--format", paramLabel = "FORMAT", description = "table or json. Default: table.")
  Format format = Format.TABLE;

  @Override
  public Integer call() {
    SeatLimits limits = clock.limits(moveMs);
    CancellationToken cancellation = new CancellationToken();
    GameSession session =
        new GameSession(BotRuntime.Settings.DEFAULT, Cores.allowed(), cancellation);
    InterruptHandler interrupts = InterruptHandler.cancelling(cancellation::cancel);
    try (interrupts;
        BotArguments bots = new BotArguments()) {
      List<Entry> named = List.of(bots.read(argument));
      PositionOptions.Start start = position.choose(rules, named, OptionalInt.empty(), log());
      State state = position.given() ? start.state() : firstDecision(start.state());
      int seat = state.seat();
      if (seat == State.CHANCE) {
        throw new BadInputException(
            "chance moves next in that position: choose one with a seat to move");
      }
      Entry bot = table.equip(named, start.rules(), rules.games()).get(0);
      GameSession.Setup setup =
          new GameSession.Setup(
              start.rules(),
              seat,
              limits.clock(rules.competitionClock().orElse(USUAL_CLOCK)),
              seed,
              state,
              Collections.nCopies(start.rules().players(), bot.limits().or(limits)));
      GameObserver warnings =
          new GameObserver() {
            @Override
            public UserLog botWarnings() {
              return log();
            }
          };
      BotCache botCache = new BotCache(rules.jars()).loggingTo(log());
      return print(state, SingleMove.ask(session, setup, session.prepare(botCache, bot), warnings));
    }
  }

  /** Plays the chance moves with which a game may begin, such as a deal. */
  private State firstDecision(State start) {
    Random random = new Random(seed);
    State state = start;
    while (state.seat() == State.CHANCE && !state.isOver()) {
      state = state.play(state.legalMoves().get(random.nextInt(state.legalMoves().size())));
    }
    return state;
  }

  private int print(State state, PlayedGame game) {
    Optional<String> forfeit = game.record().forfeits().stream().findFirst().map(Forfeit::detail);
    Ply ply = game.record().plies().get(0);
    String log = game.logs().get(state.seat());
    if (format == Format.JSON) {
      out()
          .println(
              Json.write(
                  new Answer(
                      state.position(),
                      state.seat(),
                      forfeit.isPresent() ? null : ply.move(),
                      ply.micros() / 1000.0,
                      ply.info() == null ? null : Json.parse(ply.info()),
                      log,
                      forfeit)));
    } else {
      out()
          .println(
              BoardText.draw(state.board(), state::description, state.players()).stripTrailing());
      out().println(Printable.line("Position: " + state.position()));
      out()
          .println(
              Printable.block(
                  forfeit
                      .map(detail -> "It forfeits: " + detail)
                      .orElse(
                          "Seat %s plays %s, after %s ms."
                              .formatted(state.seat(), ply.move(), ply.micros() / 1000))));
      out().println(Printable.line("Notes: " + (ply.info() == null ? "none" : ply.info())));
      out().println(log.isEmpty() ? "Log: empty" : "Log:");
      out().print(Printable.block(log).indent(2));
    }
    return forfeit.isPresent() ? FAILED : DONE;
  }
}
