package kingmaker.arena.server.ladder;

/**
 * What one core has played lately. Launching a bot can take far longer than its games, so a core
 * stays for a short while with the competition and the bots that it has processes for.
 */
final class LadderStreak {
  /** A core stays this long with one competition, whose processes end when it leaves. */
  static final double COMPETITION_SECONDS = 5;

  /** After this many blocks, the next is chosen from the whole field again. */
  static final int MOST_BLOCKS = 8;

  /**
   * So it is once the bots have thought for this long. Slow bots are therefore always chosen from
   * the whole field. Launching is not counted: the longer it takes, the more a streak saves.
   */
  static final double MOST_SECONDS = 2;

  private long competition = -1;
  private double competitionSeconds;
  private int blocks;
  private double seconds;

  /** Returns whether this competition goes before the others. */
  boolean staysWith(long competitionId) {
    return competition == competitionId && competitionSeconds < COMPETITION_SECONDS;
  }

  /** Returns whether this competition's next block should be between bots that are running. */
  boolean prefersRunningBots(long competitionId) {
    return competition == competitionId && blocks < MOST_BLOCKS && seconds < MOST_SECONDS;
  }

  void played(long competitionId, double blockSeconds, double thinkingSeconds) {
    if (!prefersRunningBots(competitionId)) {
      blocks = 0;
      seconds = 0;
    }
    if (!staysWith(competitionId)) {
      competitionSeconds = 0;
    }
    competition = competitionId;
    competitionSeconds += blockSeconds;
    blocks++;
    seconds += thinkingSeconds;
  }
}
