package kingmaker.arena.tournament.format;

import java.util.List;
import kingmaker.arena.bot.build.Param;
import kingmaker.arena.rating.RatingOptions;

/**
 * Tunes a bot's parameters by playing it against itself. The entrants are copies of the bot, one
 * for each seat, and the scheduler chooses their parameters in every round.
 *
 * @param params all the bot's parameters, with their starting values
 */
public record SpsaTuning(int rounds, List<Param> params) implements Format {
  static final String NAME = "spsa";

  /**
   * Returns the direction in which an entrant's parameters are moved: 1, -1, or 0 for the last of
   * an odd number of seats.
   */
  public static int side(int bot, int seats) {
    return bot % 2 == 1 ? -1 : bot == seats - 1 ? 0 : 1;
  }

  @Override
  public String name() {
    return NAME;
  }

  @Override
  public long blocks(Participants field) {
    return rounds;
  }

  @Override
  public boolean followsResults() {
    return true;
  }

  @Override
  public Scheduler begin(Participants field, RatingOptions scoring) {
    return new SpsaScheduler(field, params, rounds, scoring.rateBy());
  }
}
