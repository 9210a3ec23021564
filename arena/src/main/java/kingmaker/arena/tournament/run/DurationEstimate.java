package kingmaker.arena.tournament.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import kingmaker.arena.match.records.GameConditions;
import kingmaker.arena.match.records.TimeControl;
import kingmaker.arena.match.referee.GameFailures;
import kingmaker.arena.tournament.format.Format;
import kingmaker.arena.util.text.Words;
import kingmaker.sdk.game.History;
import kingmaker.sdk.game.State;

/**
 * How long some games of a tournament take, start-ups aside.
 *
 * @param likelySeconds if the bots use all their time, in games as long as random ones
 * @param longestSeconds if every game also runs to the move limit
 */
public record DurationEstimate(
    long games, int concurrency, double likelySeconds, double longestSeconds) {
  private static final int SAMPLED_PLIES = 500;

  public static DurationEstimate of(Tournament tournament, long games, int concurrency) {
    GameConditions conditions = tournament.fixedSettings().conditions();
    double inTurn = Math.ceil((double) games / concurrency) / 1000;
    double plies = randomGameLength(tournament);
    List<TimeControl> clocks =
        tournament.entries().stream().map(bot -> bot.limits().clock(conditions.time())).toList();
    double likely =
        clocks.stream()
            .mapToDouble(clock -> clock.mostMillis(plies, conditions.players()))
            .average()
            .orElse(0);
    double longest =
        clocks.stream()
                .mapToDouble(clock -> clock.mostMillis(conditions.maxPlies(), conditions.players()))
                .max()
                .orElse(0)
            + (double) conditions.maxPlies() * conditions.time().graceMs();
    return new DurationEstimate(games, concurrency, inTurn * likely, inTurn * longest);
  }

  /** Says what the tournament is, and what these games of it will take. */
  public List<String> describe(Tournament tournament) {
    Format format = tournament.plan().format();
    long all = tournament.games();
    List<String> lines = new ArrayList<>();
    lines.add(
        "%s: %s%s of %s; %s between %s, %s."
            .formatted(
                tournament.name(),
                format.followsResults() ? "up to " : "",
                Words.count(all, "game"),
                tournament.rules(),
                format.name(),
                Words.count(tournament.entries().size(), "bot"),
                tournament.fixedSettings().conditions().time()));
    lines.addAll(format.remarks(tournament.field()));
    if (format.followsResults()) {
      lines.add("Results decide how many are played, so it may end much sooner than this:");
    }
    lines.add(
        "%s at a time%s: about %s if the bots use all their time, and %s at the longest."
            .formatted(
                concurrency,
                games == all ? "" : ", with " + Words.count(games, "game") + " left",
                Words.duration(likelySeconds),
                Words.duration(longestSeconds)));
    return lines;
  }

  /** This is the first use of the rules in a run, so a faulty game is likely to fail here. */
  private static double randomGameLength(Tournament tournament) {
    try {
      return meanOfRandomGames(tournament);
    } catch (RuntimeException e) {
      throw GameFailures.of(tournament.rules().game().id(), e);
    }
  }

  private static double meanOfRandomGames(Tournament tournament) {
    int maxPlies = tournament.fixedSettings().conditions().maxPlies();
    Random random = new Random(tournament.fixedSettings().seed());
    int games = 0;
    int plies = 0;
    int drawn = 0;
    for (; plies < SAMPLED_PLIES; games++) {
      History game =
          new History(
              tournament.rules(),
              tournament.rules().start(),
              Math.min(maxPlies, 4 * SAMPLED_PLIES));
      while (game.outcome().isEmpty()) {
        drawn += game.state().seat() == State.CHANCE ? 1 : 0;
        List<String> legal = game.state().legalMoves();
        game.play(legal.get(random.nextInt(legal.size())));
      }
      plies += Math.max(1, game.moves().size());
    }
    return (double) (plies - drawn) / games;
  }
}
