package kingmaker.arena.cli;

import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.Stack;
import java.util.stream.Collectors;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.BotRuntime;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.arena.tournament.run.RunSettings;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentRun;
import kingmaker.arena.util.input.ShellWords;
import kingmaker.sdk.game.Rules;
import picocli.CommandLine.IParameterPreprocessor;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;

/** The options that stand for a tournament file in {@code match}, {@code test} and {@code tune}. */
final class MatchOptions {
  /** The dot keeps it out of the fingerprint of a bot in whose folder the match is played. */
  static final String DATABASE = ".matches.db";

  /** Generous, since the author's machine may be busy with other work. */
  private static final long GRACE_MS = 100;

  static final int MAX_ROUNDS = 1_000_000;

  @Mixin private RulesOptions rules;
  @Mixin private PlayOptions play;
  @Mixin private TableOption table;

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

  RulesOptions rules() {
    return rules;
  }

  PlayOptions play() {
    return play;
  }

  /** Returns the likeliest rules that fit the options and these bots. */
  Rules rulesFor(List<Entry> bots) {
    return rules.fitting(bots, OptionalInt.empty()).get(0);
  }

  /** Returns a tournament between these bots, under the clock and openings of the options. */
  Tournament tournament(String name, Rules chosen, List<Entry> bots, Format format) {
    TimeControl time = new TimeControl(OptionBounds.millis("--move-ms", moveMs), 0, 0, GRACE_MS);
    GameConditions conditions =
        GameConditions.of(chosen, chosen.game().defaultMaxPlies(chosen), time);
    return new Tournament(
        name,
        chosen,
        FixedSettings.withDefaultOpenings(chosen, conditions, seed),
        new RunSettings(format, RatingOptions.defaults()),
        table.equip(bots, chosen, rules.games()),
        BotRuntime.Settings.DEFAULT,
        OptionalInt.empty());
  }

  /** Returns how to run a tournament: it goes on from its stored games, if it has any. */
  TournamentRun.Options runOptions(Tournament tournament) {
    return new TournamentRun.Options(play.executor(tournament, rules.jars()), false, Set.of());
  }

  /** Returns the options with which another command finds this tournament and its game. */
  String locate(Tournament tournament) {
    return play.locate(tournament)
        + rules.jars().stream()
            .map(jar -> " --games " + ShellWords.quote(jar.toString()))
            .collect(Collectors.joining());
  }
}
