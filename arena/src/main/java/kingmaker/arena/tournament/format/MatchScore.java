package kingmaker.arena.tournament.format;

import java.util.OptionalInt;
import kingmaker.arena.match.records.GameResult;
import kingmaker.arena.util.text.Words;

/**
 * The score of a knockout match. Part 0 is its regular blocks; each tie-break block is one more.
 */
final class MatchScore {
  static final int PARTS = 1 + Knockout.TIE_BREAKS;

  private final int higherSeed;
  private final int lowerSeed;
  private final int rounds;
  private final int[] games = new int[PARTS];
  private final long[] higherPoints = new long[PARTS];
  private final long[] lowerPoints = new long[PARTS];
  private int lastSoundPart = -1;

  MatchScore(int higherSeed, int lowerSeed, int rounds) {
    this.higherSeed = higherSeed;
    this.lowerSeed = lowerSeed;
    this.rounds = rounds;
  }

  void add(GameResult game, GamePoints gamePoints) {
    int part = partOf(game);
    games[part]++;
    higherPoints[part] += gamePoints.to(higherSeed, game);
    lowerPoints[part] += gamePoints.to(lowerSeed, game);
    if (game.soundness() == GameResult.Soundness.SOUND) {
      lastSoundPart = Math.max(lastSoundPart, part);
    }
  }

  /** Returns whether all parts before this one are played and left the match level. */
  boolean needs(int part) {
    return part <= levelParts();
  }

  OptionalInt winner() {
    int part = levelParts();
    if (part == PARTS) {
      return OptionalInt.of(higherSeed);
    }
    return isPlayed(part)
        ? OptionalInt.of(higherPoints[part] > lowerPoints[part] ? higherSeed : lowerSeed)
        : OptionalInt.empty();
  }

  double points(int bot) {
    long sum = 0;
    for (long points : bot == higherSeed ? higherPoints : lowerPoints) {
      sum += points;
    }
    return GamePoints.points(sum);
  }

  /** Says how a tie was broken, if one was. */
  String note() {
    int part = levelParts();
    if (part == 0 || winner().isEmpty()) {
      return "";
    }
    return part == PARTS
        ? "higher seed, after " + Words.count(2L * Knockout.TIE_BREAKS, "tie-break game")
        : "after " + Words.count(2L * part, "tie-break game");
  }

  boolean hasSoundGame() {
    return lastSoundPart >= 0;
  }

  boolean hasSoundGameAfter(GameResult game) {
    return lastSoundPart > partOf(game);
  }

  private int levelParts() {
    int part = 0;
    while (part < PARTS && isPlayed(part) && higherPoints[part] == lowerPoints[part]) {
      part++;
    }
    return part;
  }

  private boolean isPlayed(int part) {
    return games[part] == (part == 0 ? 2 * rounds : 2);
  }

  private int partOf(GameResult game) {
    return Math.max(0, game.round() - rounds);
  }
}
