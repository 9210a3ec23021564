package kingmaker.arena.match.referee;

import kingmaker.arena.match.records.Player;

/**
 * Names one of the processes that a game slot keeps.
 *
 * <p>The games of a block share their luck, and a bot has another seat in each. So in a game of
 * chance a bot gets one process for each seat. No process, nor its scratch space, then meets the
 * same luck twice, and none has to be launched for a single game.
 *
 * @param seat the only seat that the process plays in games of chance, and otherwise 0
 */
record ProcessKey(Player bot, int seat) {
  static ProcessKey of(Player bot) {
    return new ProcessKey(bot, 0);
  }

  static ProcessKey of(GameSpec game, int seat) {
    return new ProcessKey(game.fixture().players().get(seat), game.luck() == null ? 0 : seat);
  }
}
