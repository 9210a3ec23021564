package kingmaker.arena.store;

import java.util.Optional;

/**
 * Which games to list. A field that is empty or 0 matches every game.
 *
 * @param bot the name of a team or a staff bot
 * @param result as {@code bot} sees it, or without one as the first seat does
 * @param reason why the game ended, as in its record
 * @param before lists only games with a lower id: where the previous page ended
 */
public record GameFilter(
    String bot, Optional<SeatResult> result, String reason, int round, long before) {
  public static final GameFilter ALL = new GameFilter("", Optional.empty(), "", 0, 0);

  public GameFilter withBot(String name) {
    return new GameFilter(name, result, reason, round, before);
  }

  public GameFilter withResult(SeatResult wanted) {
    return new GameFilter(bot, Optional.of(wanted), reason, round, before);
  }

  public GameFilter withReason(String wanted) {
    return new GameFilter(bot, result, wanted, round, before);
  }

  public GameFilter withRound(int wanted) {
    return new GameFilter(bot, result, reason, wanted, before);
  }

  public GameFilter olderThan(long id) {
    return new GameFilter(bot, result, reason, round, id);
  }
}
