package kingmaker.arena.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.Stack;
import kingmaker.arena.config.PlayKeys;
import kingmaker.arena.match.openings.Book;
import kingmaker.arena.match.openings.RandomOpenings;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.SeatLimits;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that stand for a tournament file in {@code match}, {@code test} and {@code tune}. */
final class MatchOptions {
  /** The dot keeps it out of the fingerprint of a bot in whose folder the match is played. */
  static final String DATABASE = ".matches.db";

  /** The grace is generous, since the author's machine may be busy with other work. */
  private static final TimeControl USUAL_CLOCK = new TimeControl(50, 0, 0, 100);

  static final int MAX_ROUNDS = 1_000_000;

  @Mixin private RulesOptions rules;
  @Mixin private PlayOptions play;
  @Mixin private TableOption table;
  @Mixin private ClockOptions clock;
  @Mixin private PositionOptions position;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec command;

  @Option(
      names = "--openings",
      paramLabel = "FILE",
      description =
          "A book of openings, each a line of moves or a position. Default: the game's own.")
  private @Nullable Path book;

  @Option(
      names = "--opening-plies",
      paramLabel = "N",
      description = "Open with this many random plies. From a given position the default is 0.")
  private @Nullable Integer openingPlies;

  private PositionOptions.@Nullable Start start;

  @Option(
      names = "--move-ms",
      paramLabel = "MS",
      description = "The time for each move. Default: 50, but match takes the competition's.")
  private @Nullable Long moveMs;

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

  RulesOptions rules() {
    return rules;
  }

  PlayOptions play() {
    return play;
  }

  /** Returns the likeliest rules that fit the options and these bots. */
  Rules rulesFor(List<Entry> bots) {
    if (start == null) {
      start =
          position.choose(
              rules, bots, OptionalInt.empty(), ((Subcommand) command.userObject()).log());
    }
    return start.rules();
  }

  /**
   * Returns a tournament between these bots, under the clock and openings of the options. The
   * default clock is short even in a competition's starter, since a test needs thousands of games.
   */
  Tournament tournament(String name, Rules chosen, List<Entry> bots, Format format) {
    // The verdict and the tuned values depend on the method, so it is part of the plan.
    RatingOptions scoring = RatingOptions.defaults().withRateBy(play.rating().rateBy(chosen));
    return tournament(name, chosen, bots, new RunSettings(format, scoring), USUAL_CLOCK);
  }

  /** Like {@link #tournament}, but the default clock is the competition's, if there is one. */
  Tournament match(String name, Rules chosen, List<Entry> bots, Format format) {
    RunSettings plan = new RunSettings(format, RatingOptions.defaults());
    return tournament(name, chosen, bots, plan, rules.competitionClock().orElse(USUAL_CLOCK));
  }

  private Tournament tournament(
      String name, Rules chosen, List<Entry> bots, RunSettings plan, TimeControl usualClock) {
    SeatLimits limits = clock.limits(moveMs);
    State first = start != null && position.given() ? start.state() : chosen.start();
    int maxPlies =
        competitionSettings(chosen)
            .map(fixed -> fixed.conditions().maxPlies())
            .orElseGet(() -> chosen.game().defaultMaxPlies(chosen));
    GameConditions conditions =
        GameConditions.of(chosen, maxPlies, limits.clock(usualClock)).withStart(first.position());
    List<Entry> limited =
        bots.stream().map(bot -> bot.withLimits(bot.limits().or(limits))).toList();
    return new Tournament(
        name,
        chosen,
        withOpenings(chosen, conditions, first),
        plan,
        table.equip(limited, chosen, rules.games()),
        rules.competition().map(PlayKeys::settings).orElse(BotRuntime.Settings.DEFAULT),
        OptionalInt.empty());
  }

  /** The competition's move limit and openings may not fit other rules than its own. */
  private Optional<FixedSettings> competitionSettings(Rules chosen) {
    return rules
        .competition()
        .filter(play -> play.rules().equals(chosen))
        .map(PlayKeys::fixedSettings);
  }

  private FixedSettings withOpenings(Rules chosen, GameConditions conditions, State first) {
    if (book == null && openingPlies == null && !position.given()) {
      return competitionSettings(chosen)
          .map(
              site ->
                  new FixedSettings(
                      conditions, seed, site.openingPlies(), site.book(), false, false, Set.of()))
          .orElseGet(() -> FixedSettings.withDefaultOpenings(chosen, conditions, seed));
    }
    if (book != null && (openingPlies != null || position.given())) {
      throw new BadInputException(
          "--openings sets the start by itself: put positions in the book, and remove the other"
              + " options for the start");
    }
    int plies =
        openingPlies == null
            ? 0
            : (int)
                OptionBounds.within("--opening-plies", openingPlies, 0, conditions.maxPlies() - 1L);
    if ((book != null || plies > 0) && !conditions.traits().allowsOpenings()) {
      throw new BadInputException(
          chosen.game().id()
              + " has chance, hidden information or simultaneous moves, so it is played without"
              + " openings");
    }
    if (plies > 0 && !RandomOpenings.exist(first, plies)) {
      throw new BadInputException(
          "after " + plies + " random plies the game is all but decided: use fewer");
    }
    Book read = book == null ? null : Book.read(book, chosen);
    return new FixedSettings(conditions, seed, plies, read, false, false, Set.of("openings"));
  }

  /** Returns how to run a tournament: it goes on from its stored games, if it has any. */
  TournamentRun.Options runOptions(Tournament tournament) {
    return new TournamentRun.Options(play.executor(tournament, rules.jars()), false, Set.of());
  }

  /** Returns the options with which another command finds this tournament and its game. */
  String locate(Tournament tournament) {
    return play.locate(tournament) + rules.gamesFlags();
  }
}
