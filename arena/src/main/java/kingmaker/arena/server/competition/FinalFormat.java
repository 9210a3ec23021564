package kingmaker.arena.server.competition;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import kingmaker.arena.config.ScoringKeys;
import kingmaker.arena.rating.RatingOptions;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.tournament.format.Formats;
import kingmaker.arena.tournament.format.Gauntlet;
import kingmaker.arena.tournament.format.Participants;
import kingmaker.arena.tournament.format.RoundRobin;
import kingmaker.arena.tournament.run.FixedSettings;
import kingmaker.sdk.game.Rules;

/** The format of a competition's final, which is chosen before its participants are known. */
final class FinalFormat {
  /** A round-robin whose length is not set gives each bot about this many games at most. */
  private static final int USUAL_GAMES = 100;

  private static final int USUAL_ROUNDS = 10;

  private FinalFormat() {}

  /** Checks the form's format with the fewest possible bots, and returns the format's name. */
  static String check(FormValues form, int seats, List<CompetitionSettings.StaffBot> staff) {
    form.integer("rounds", 1, 10_000);
    form.integer("games_per_bot", 1, 100_000);
    Format format = forFewestBots(form, seats);
    if (format instanceof Gauntlet
        && staff.stream().filter(bot -> !bot.hidden()).count() < seats - 1) {
      throw new Refusal.Invalid(
          "format",
          "In a gauntlet the teams play staff bots, so it needs at least %s that %s not hidden."
              .formatted(seats - 1, seats == 2 ? "is" : "are"));
    }
    return format.name();
  }

  /**
   * Returns the format for these bots. An SPRT needs exactly two, or else it becomes a round-robin.
   */
  static Format of(CompetitionSettings settings, Participants field, List<String> teams) {
    FormValues form = new FormValues(settings.form());
    boolean defaultLength = !form.has("rounds") && !form.has("games_per_bot");
    if ((settings.finalFormat().equals("round-robin") && defaultLength)
        || (settings.finalFormat().equals("sprt") && field.size() != 2)) {
      return usualRoundRobin(field);
    }
    Format format = Formats.read(form, field);
    return format instanceof Gauntlet gauntlet ? new Gauntlet(teams, gauntlet.rounds()) : format;
  }

  /** Ten whole rounds of a large class would take weeks. */
  private static Format usualRoundRobin(Participants field) {
    double gamesARound =
        (double) new RoundRobin(1).blocks(field) * field.seats() * field.seats() / field.size();
    return gamesARound > USUAL_GAMES
        ? Formats.read(
            new FormValues(Map.of("games_per_bot", Integer.toString(USUAL_GAMES))), field)
        : new RoundRobin((int) Math.min(USUAL_ROUNDS, USUAL_GAMES / gamesARound));
  }

  /** Returns what decides the final's ranks, where its format leaves that open. */
  static RatingOptions.Order order(FormValues form, Rules rules) {
    return ScoringKeys.order(form, rules, followsResults(form, rules));
  }

  static boolean followsResults(FormValues form, Rules rules) {
    return forFewestBots(form, rules.players()).followsResults();
  }

  private static Format forFewestBots(FormValues form, int seats) {
    List<String> names = IntStream.range(0, seats).mapToObj(Integer::toString).toList();
    return Formats.read(form, new Participants(names, seats, FixedSettings.DEFAULT_SEED));
  }
}
