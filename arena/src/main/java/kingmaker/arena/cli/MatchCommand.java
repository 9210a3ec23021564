package kingmaker.arena.cli;

import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.store.Database;
import kingmaker.arena.tournament.format.RoundRobin;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
    name = "match",
    description = {
      "Play a quick match between bots, with no file to write.",
      "Each match is stored as a new tournament, apart from those of 'run'."
    },
    footer = {"", "Example: kingmaker match my-bot greedy \"python3 old.py\""},
    preprocessor = MatchCommand.OwnDatabase.class)
final class MatchCommand extends Subcommand {
  /** The dot keeps it out of the fingerprint of a bot in whose folder the match is played. */
  private static final String DATABASE = ".matches.db";

  /** Generous, since the author's machine may be busy with other work. */
  private static final long GRACE_MS = 100;

  private static final int USUAL_ROUNDS = 5;

  /** If one round can take more plies than this, the default is to play only one round. */
  private static final int SHORT_ROUND = 400;

  private static final int MAX_ROUNDS = 1_000_000;
  private static final int LOSSES_LISTED = 10;
  private static final DateTimeFormatter NAME =
      DateTimeFormatter.ofPattern("'match'-yyyyMMdd-HHmmss-SSS", Locale.ROOT);

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "BOT", arity = "2..*", description = BotArguments.KINDS)
  private List<String> arguments;

  @Mixin private RulesOptions rules;
  @Mixin private PlayOptions play;
  @Mixin private TableOption table;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description =
          "In a round, each group of bots plays one opening from every seat. Default: 5 for two"
              + " bots at a short game, else 1.")
  private @Nullable Integer rounds;

  @Option(
      names = "--move-ms",
      paramLabel = "MS",
      description = "The time for each move. Default: ${DEFAULT-VALUE}.")
  long moveMs = 50;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Decides the openings and the bots' seeds. Default: ${DEFAULT-VALUE}.")
  long seed = FixedSettings.DEFAULT_SEED;

  /** Gives --db another default, so that a match does not become the user's latest tournament. */
  static final class OwnDatabase implements IParameterPreprocessor {
    @Override
    public boolean preprocess(
        Stack<String> args, CommandSpec spec, ArgSpec none, Map<String, Object> info) {
      OptionSpec usual = spec.findOption("--db");
      spec.remove(usual);
      spec.addOption(
          usual.toBuilder()
              .defaultValue(DATABASE)
              .description("Where the games are kept (" + DATABASE + " by default).")
              .build());
      return false;
    }
  }

  @Override
  public Integer call() {
    try (BotArguments bots = new BotArguments()) {
      Tournament match = tournament(arguments.stream().map(bots::read).toList());
      play.play(
          match,
          new TournamentRun.Options(play.executor(match, rules.jars()), false, Set.of()),
          this);
      out().flush();
      sayHowToReplay(match);
    }
    return DONE;
  }

  private Tournament tournament(List<Entry> bots) {
    Rules chosen = rules.fitting(bots, OptionalInt.empty()).get(0);
    List<Entry> entries = table.equip(bots, chosen, rules.games());
    if (entries.size() < chosen.players()) {
      throw new BadInputException(
          "a game of %s seats needs as many bots, not %s. A bot may be named more than once"
              .formatted(chosen.players(), entries.size()));
    }
    TimeControl time = new TimeControl(OptionBounds.millis("--move-ms", moveMs), 0, 0, GRACE_MS);
    GameConditions conditions =
        GameConditions.of(chosen, chosen.game().defaultMaxPlies(chosen), time);
    FixedSettings fixedSettings = FixedSettings.withDefaultOpenings(chosen, conditions, seed);
    if (rounds != null) {
      return ofRounds(
          OptionBounds.within("--rounds", rounds, 1, MAX_ROUNDS), chosen, fixedSettings, entries);
    }
    Tournament round = ofRounds(1, chosen, fixedSettings, entries);
    boolean isShort = round.games() * conditions.maxPlies() <= SHORT_ROUND;
    return isShort ? ofRounds(USUAL_ROUNDS, chosen, fixedSettings, entries) : round;
  }

  private static Tournament ofRounds(
      long count, Rules chosen, FixedSettings fixedSettings, List<Entry> entries) {
    return new Tournament(
        NAME.format(LocalDateTime.now(ZoneId.systemDefault())),
        chosen,
        fixedSettings,
        new RunSettings(new RoundRobin((int) count), RatingOptions.defaults()),
        entries,
        BotRuntime.Settings.DEFAULT,
        OptionalInt.empty());
  }

  /** Names the first bot's losses, which are the games that its author wants to see. */
  private void sayHowToReplay(Tournament match) {
    String location = command.findOption("--db").getValue();
    List<GameResult> losses = new ArrayList<>();
    try (Database database = Database.open(location)) {
      database
          .games(database.tournaments().get(Optional.of(match.name())))
          .forEachResult(
              game -> {
                if (seatOfFirstBot(game).stream().anyMatch(seat -> game.ranks()[seat] > 1)) {
                  losses.add(game);
                }
              });
    }
    err().println();
    if (!losses.isEmpty()) {
      String listed =
          losses.stream()
              .limit(LOSSES_LISTED)
              .map(game -> game.id() + " (seat " + seatOfFirstBot(game).orElseThrow() + ")")
              .collect(Collectors.joining(", ", "", losses.size() > LOSSES_LISTED ? ", …" : ""));
      err()
          .println(
              Printable.line("Games that " + match.entries().get(0).name() + " lost: " + listed));
    }
    long example = losses.isEmpty() ? 1 : losses.get(0).id();
    err()
        .println(
            Printable.line("To see a game: kingmaker replay " + example + where(location, match)));
  }

  private String where(String location, Tournament match) {
    String database = ShellWords.quote(Database.nameOf(location));
    return " --db "
        + database
        + (location.equals(DATABASE) ? "" : " --tournament " + match.name())
        + rules.jars().stream()
            .map(jar -> " --games " + ShellWords.quote(jar.toString()))
            .collect(Collectors.joining());
  }

  private static OptionalInt seatOfFirstBot(GameResult game) {
    return IntStream.range(0, game.bots().length)
        .filter(seat -> game.bots()[seat] == 0)
        .findFirst();
  }
}
