package kingmaker.arena.cli;

import java.util.ArrayList;
import java.util.List;
import kingmaker.arena.rating.Sprt;
import kingmaker.arena.store.Database;
import kingmaker.arena.store.Edition;
import kingmaker.arena.tournament.format.SprtMatch;
import kingmaker.arena.tournament.format.SprtScheduler;
import kingmaker.arena.tournament.run.Entry;
import kingmaker.arena.tournament.run.Scoreboard;
import kingmaker.arena.tournament.run.Tournament;
import kingmaker.arena.tournament.run.TournamentKey;
import kingmaker.arena.util.input.BadInputException;
import kingmaker.sdk.game.Rules;
import picocli.CommandLine.Option;

/** The options of a sequential test between two bots, for {@code test} and {@code tune}. */
final class SprtOptions {
  @Option(
      names = "--elo0",
      paramLabel = "X",
      description = "The new bot fails if it leads by this much or less. Default: 0.")
  double elo0;

  @Option(
      names = "--elo1",
      paramLabel = "Y",
      description = "It passes if it leads by this much or more. Default: 10.")
  double elo1 = 10;

  @Option(
      names = "--model",
      paramLabel = "MODEL",
      description = "The Elo of X and Y: normalized (the default) or logistic.")
  Sprt.Model model = Sprt.Model.NORMALIZED;

  @Option(
      names = "--alpha",
      paramLabel = "P",
      description = "The chance that a bot with a lead of X passes. Default: 0.05.")
  double alpha = Sprt.DEFAULT_ERROR_RATE;

  @Option(
      names = "--beta",
      paramLabel = "P",
      description = "The chance that a bot with a lead of Y fails. Default: 0.05.")
  double beta = Sprt.DEFAULT_ERROR_RATE;

  Sprt sprt() {
    try {
      return new Sprt(elo0, elo1, alpha, beta, model);
    } catch (IllegalArgumentException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  /** Returns the test of at most this many blocks. Copies of the old bot fill the other seats. */
  Tournament tournament(
      MatchOptions options, BotArguments names, Entry changed, Entry old, int rounds) {
    List<Entry> bots = new ArrayList<>(List.of(changed, old));
    Rules rules = options.rulesFor(bots);
    while (bots.size() < rules.players()) {
      bots.add(names.enter(old.source(), old.name()).withLimits(old.limits()));
    }
    return TournamentKey.named(
        options.tournament("test", rules, bots, new SprtMatch(sprt(), rounds)), sprt());
  }

  /** Returns the stored state of a test that {@link #tournament} gave. */
  static SprtScheduler state(Database database, Edition edition) {
    return (SprtScheduler) Scoreboard.of(database, edition).scheduler();
  }
}
