package kingmaker.arena.tournament.format;

/**
 * The circle method of round-robin pairing: an even number n of bots all meet once in n - 1 rounds.
 */
final class CircleMethod {
  private CircleMethod() {}

  /**
   * Returns each bot's opponent in a round, counted from 0. The rounds repeat once all have met.
   */
  static int[] opponents(int bots, int round) {
    int turning = bots - 1;
    int[] opponents = new int[bots];
    for (int bot = 0; bot < turning; bot++) {
      int other = Math.floorMod(round - bot, turning);
      opponents[bot] = other == bot ? turning : other;
      opponents[opponents[bot]] = bot;
    }
    return opponents;
  }
}
