package kingmaker.arena.tournament.check;

import java.util.List;

/**
 * The verdict on a bot.
 *
 * @param allRequired whether the bot is known to be meant for every one of these games
 */
public record CheckResult(List<GameFindings> games, boolean allRequired) {
  public boolean passed() {
    return games.stream().allMatch(game -> game.clean() || excuses(game));
  }

  /** Returns whether this seems to be a game that the bot is just not written for. */
  public boolean excuses(GameFindings game) {
    return !allRequired
        && !game.clean()
        && game.moves() == 0
        && !game.cannotStart()
        && games.stream().anyMatch(other -> other.clean() && other.moves() > 0);
  }
}
