package kingmaker.arena.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import kingmaker.arena.bot.build.BotSource;
import kingmaker.arena.bot.build.Param;
import kingmaker.arena.tournament.format.SprtScheduler;
import kingmaker.arena.tournament.format.SpsaTuning;
import kingmaker.arena.tournament.format.TuningCourse;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentKey;
import kingmaker.arena.tournament.standings.StandingsFormat;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.arena.util.input.FailedException;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.arena.util.text.Printable;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.Rules;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "tune",
    description = {
      "Find better values for the [params] of a bot's bot.toml.",
      "The bot plays itself while SPSA moves every parameter that has a min and a max. The result"
          + " is then tested against the starting values. Run the same command again to resume."
    },
    footer = {"", "Example: kingmaker tune my-bot --rounds 2000"},
    preprocessor = MatchOptions.OwnDatabase.class)
final class TuneCommand extends Subcommand {
  @Parameters(
      paramLabel = "DIR",
      description = "The bot's folder. DIR@REV and DIR:x=20, to start from other values, work too.")
  private String argument;

  @Option(
      names = "--rounds",
      paramLabel = "N",
      description =
          "How many blocks to tune over. A block has a game for each seat. Default:"
              + " ${DEFAULT-VALUE}.")
  int rounds = 1000;

  @Option(
      names = "--test-rounds",
      paramLabel = "N",
      description = "The most blocks of the final test, or 0 for no test. Default: as --rounds.")
  private @Nullable Integer testRounds;

  @Mixin private SprtOptions sprt;
  @Mixin private MatchOptions options;

  @Override
  public Integer call() {
    OptionBounds.within("--rounds", rounds, 1, MatchOptions.MAX_ROUNDS);
    int cap =
        testRounds == null
            ? rounds
            : (int) OptionBounds.within("--test-rounds", testRounds, 0, MatchOptions.MAX_ROUNDS);
    // Report a mistake in the test's options now, not after the tuning.
    sprt.sprt();
    try (BotArguments bots = new BotArguments()) {
      Entry bot = bots.read(argument);
      Tournament tuning = tuning(bot, bots);
      TuningCourse course = tune(tuning);
      BotSource best = bot.source();
      for (Param param : course.estimate()) {
        best = best.withParam(param.name(), param.value().doubleValue());
      }
      TuningOutput output = new TuningOutput(tuning.name(), course, best.params(), out());
      StandingsFormat format = options.play().rating().format();
      if (format == StandingsFormat.TABLE) {
        output.printCourse();
      }
      Optional<SprtScheduler> test = Optional.empty();
      if (best.fingerprint().equals(bot.fingerprint())) {
        warn(
            "tuning ended at the starting values, so there is nothing to test. Check that the bot"
                + " reads its params at the start of every game, or raise --rounds.");
      } else if (cap > 0) {
        Entry tuned = bots.enter(best, bot.name() + "-tuned").withLimits(bot.limits());
        test = Optional.of(test(sprt.tournament(options, bots, tuned, bot, cap)));
      }
      output.printResult(format, test);
      err()
          .println(
              Printable.line(
                  "To see the course as a chart: kingmaker report " + options.locate(tuning)));
    }
    return DONE;
  }

  private Tournament tuning(Entry bot, BotArguments names) {
    List<Param> params = bot.source().params().all();
    if (params.stream().noneMatch(Param::isTunable)) {
      throw new BadInputException(
          bot.name()
              + " has no parameter to tune. Declare one with a range in the bot.toml of its"
              + " folder:\n"
              + "[params]\n"
              + "x = { value = 15, min = 0, max = 100 }");
    }
    Rules rules = options.rulesFor(List.of(bot));
    List<Entry> copies = new ArrayList<>();
    for (int copy = 0; copy < rules.players(); copy++) {
      String side =
          List.of("-minus", "-centre", "-plus").get(1 + SpsaTuning.side(copy, rules.players()));
      copies.add(names.enter(bot.source(), bot.name() + side).withLimits(bot.limits()));
    }
    SpsaTuning format = new SpsaTuning(rounds, params);
    return TournamentKey.named(options.tournament("tune", rules, copies, format), format);
  }

  private TuningCourse tune(Tournament tuning) {
    TuningCourse course =
        options
            .play()
            .play(
                tuning,
                options.runOptions(tuning),
                this,
                (database, edition) ->
                    Scoreboard.of(database, edition).scheduler().tuningCourse().orElseThrow());
    if (course.gaveUp()) {
      throw new FailedException(
          "tuning stopped, as the bot kept failing to start. Find out why with 'kingmaker check-bot %s', and run this again"
              .formatted(ShellWords.quote(argument)));
    }
    if (course.forfeits() > 0) {
      warn(
          "the bot forfeited in %s. Tuning counts those as losses, and moves away from their values."
              .formatted(Words.count(course.forfeits(), "game")));
    }
    return course;
  }

  private SprtScheduler test(Tournament test) {
    log().notice("Testing the result against the starting values.");
    return options.play().play(test, options.runOptions(test), this, SprtOptions::state);
  }
}
