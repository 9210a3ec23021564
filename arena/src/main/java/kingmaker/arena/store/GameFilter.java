package kingmaker.arena.store;

import java.util.Optional;

/**
 * Which games to list. A field that is empty or 0 matches every game.
 *
 * @param bot the name of a team or a staff bot
 * @param result as {@code bot} sees it, or without one as the first seat does
 * @param forfeited lists only games that {@code bot} forfeited, or without one that any bot did
 * @param version the number of the version that played for {@code bot}, or {@link #ACTIVE}.
 *     Versions with the same files count as one. Without a bot it is ignored
 * @param reason why the game ended, as in its record
 * @param before lists only games with a lower id: where the previous page ended
 */
public record GameFilter(
    String bot,
    Optional<SeatResult> result,
    boolean forfeited,
    int version,
    String reason,
    int round,
    long before) {
  public static final GameFilter ALL = new GameFilter("", Optional.empty(), false, 0, "", 0, 0);

  /** Stands for the number of the team's active version. */
  public static final int ACTIVE = -1;

  public GameFilter withBot(String name) {
    return new GameFilter(name, result, forfeited, version, reason, round, before);
  }

  public GameFilter withResult(SeatResult wanted) {
    return new GameFilter(bot, Optional.of(wanted), forfeited, version, reason, round, before);
  }

  public GameFilter withReason(String wanted) {
    return new GameFilter(bot, result, forfeited, version, wanted, round, before);
  }

  public GameFilter withRound(int wanted) {
    return new GameFilter(bot, result, forfeited, version, reason, wanted, before);
  }

  public GameFilter olderThan(long id) {
    return new GameFilter(bot, result, forfeited, version, reason, round, id);
  }
}
