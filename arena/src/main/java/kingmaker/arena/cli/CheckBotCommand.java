package kingmaker.arena.cli;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import kingmaker.arena.bot.process.Cores;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.tournament.check.BotCheck;
import kingmaker.arena.tournament.check.CheckResult;
import kingmaker.arena.tournament.check.CheckText;
import kingmaker.arena.tournament.run.BotCache;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.session.GameSession;
import kingmaker.arena.util.concurrent.CancellationToken;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "check-bot",
    customSynopsis = {
      "kingmaker check-bot [OPTIONS] BOT",
      "       kingmaker check-bot [OPTIONS] -- COMMAND..."
    },
    description = {
      "Check a bot against the protocol, and say what to fix.",
      "It plays short games from each seat, in one process. The exit status is 1 if it would"
          + " forfeit."
    },
    footer = {
      "",
      "Examples:",
      "  kingmaker check-bot my-bot",
      "  kingmaker check-bot -- python3 bot.py"
    })
final class CheckBotCommand extends Subcommand {
  @Spec private CommandSpec command;

  @Parameters(paramLabel = "BOT", arity = "1..*", description = BotArguments.KINDS)
  private List<String> words;

  @Mixin private RulesOptions rules;
  @Mixin private TableOption table;

  @Option(
      names = "--move-ms",
      paramLabel = "MS",
      description =
          "Hold the bot to this time a move, as a tournament would. By default it is told 100, and"
              + " is at fault only after the competition's time, or else after 1000.")
  private @Nullable Long moveMs;

  @Option(
      names = "--startup-ms",
      paramLabel = "MS",
      description = "The time that it has to start. Default: the competition's, or else 10000.")
  private @Nullable Long startupMs;

  @Option(names = "--transcript", description = "Show every line sent (>) and received (<).")
  private boolean transcript;

  @Override
  public Integer call() {
    try (BotArguments bots = new BotArguments()) {
      List<Entry> named = List.of(read(bots));
      if (!named.get(0).limits().equals(SeatLimits.USUAL)) {
        throw new BadInputException(
            "check-bot takes no limits after the bot's name: use --move-ms, or 'kingmaker ask'");
      }
      rules.followCompetition(named, log());
      List<Rules> fitting = rules.fitting(named, OptionalInt.empty());
      Entry bot = table.equip(named, fitting.get(0), rules.games()).get(0);
      CheckResult result =
          check(bot, bot.source().table().isPresent() ? fitting.subList(0, 1) : fitting);
      new CheckText(out()).print(bot.name(), result);
      return result.passed() ? DONE : FAILED;
    }
  }

  private CheckResult check(Entry bot, List<Rules> games) {
    CancellationToken cancellation = new CancellationToken();
    GameSession session = new GameSession(settings(), Cores.allowed(), cancellation);
    BotCache botCache = new BotCache(rules.jars()).loggingTo(log());
    BotCheck check =
        new BotCheck(session, clock(), transcript ? Optional.of(this::show) : Optional.empty());
    // No game has an empty id, so only a bot that lists its games answers false.
    boolean listsGames = !bot.source().plays("");
    InterruptHandler interrupts = InterruptHandler.cancelling(cancellation::cancel);
    try (interrupts) {
      return check.check(session.prepare(botCache, bot), games, rules.namesGame() || listsGames);
    }
  }

  private TimeControl clock() {
    return moveMs == null
        ? rules.competitionClock().map(BotCheck::heldTo).orElse(BotCheck.LENIENT)
        : TimeControl.perMove(OptionBounds.millis("--move-ms", moveMs));
  }

  private Entry read(BotArguments bots) {
    if (command.commandLine().getParseResult().originalArgs().contains("--")) {
      return bots.readCommand(words);
    }
    if (words.size() > 1 && !BotArguments.isProgram(words.get(0))) {
      throw new BadInputException(
          "check-bot takes one bot. Put -- before a command, as in: check-bot -- python3 bot.py");
    }
    return words.size() > 1 ? bots.readCommand(words) : bots.read(words.get(0));
  }

  private void show(String line) {
    out().println(Printable.line(line));
    out().flush();
  }

  private BotRuntime.Settings settings() {
    BotRuntime.Settings usual =
        rules.competition().map(PlayKeys::settings).orElse(BotRuntime.Settings.DEFAULT);
    return startupMs == null
        ? usual
        : usual.withStartupMs(OptionBounds.millis("--startup-ms", startupMs));
  }
}
