package kingmaker.samples;

import static kingmaker.sdk.game.hill.HillBoard.TILES;

import java.util.stream.IntStream;
import kingmaker.sdk.game.hill.HillBoard;
import kingmaker.sdk.game.hill.HillUnit;

/** Precomputed facts about tiles, which {@link HillEvaluation} needs at every node. */
final class HillTables {
  private static final int UNIT = 100;
  private static final int UNIT_STEP = 4;
  private static final int KING_STEP = 8;

  private static final byte[][] DISTANCES = new byte[TILES][TILES];
  private static final int[] STEPS = new int[TILES];
  private static final int[] KNIGHT_STEPS = new int[TILES];
  private static final int[][] ADJACENT_TARGETS = new int[TILES][];
  private static final int[][] KNIGHT_TARGETS = new int[TILES][];
  private static final int[][] WIZARD_TARGETS = new int[TILES][];

  static {
    for (int tile = 0; tile < TILES; tile++) {
      for (int other = 0; other < TILES; other++) {
        DISTANCES[tile][other] = (byte) HillBoard.distance(tile, other);
      }
      STEPS[tile] = HillBoard.distanceToHill(tile);
      KNIGHT_STEPS[tile] = knightSteps(tile);
      ADJACENT_TARGETS[tile] = computeTargets(HillUnit.KING, tile);
      KNIGHT_TARGETS[tile] = computeTargets(HillUnit.KNIGHT, tile);
      WIZARD_TARGETS[tile] = computeTargets(HillUnit.WIZARD, tile);
    }
  }

  private HillTables() {}

  /**
   * Returns what a unit is worth on a tile: less for each step that it needs to the hill. This
   * alone places an army well, with knights next to the octagons and the rest in the front row.
   */
  static int worth(HillUnit unit, int tile) {
    if (unit == HillUnit.KING) {
      return -KING_STEP * STEPS[tile];
    }
    return UNIT - UNIT_STEP * (unit == HillUnit.KNIGHT ? KNIGHT_STEPS[tile] : STEPS[tile]);
  }

  /** Returns the tiles that a unit in the field attacks, under the default options. */
  static int[] targets(HillUnit unit, int tile) {
    if (unit == HillUnit.KNIGHT) {
      return KNIGHT_TARGETS[tile];
    }
    return unit == HillUnit.WIZARD ? WIZARD_TARGETS[tile] : ADJACENT_TARGETS[tile];
  }

  static int distance(int from, int to) {
    return DISTANCES[from][to];
  }

  /** From any octagon, one move along its row and one more reach the hill. */
  private static int knightSteps(int tile) {
    int steps = STEPS[tile];
    for (int octagon = 0; octagon < TILES; octagon++) {
      if (HillBoard.isOctagon(octagon)) {
        steps = Math.min(steps, distance(tile, octagon) + 2);
      }
    }
    return steps;
  }

  private static int[] computeTargets(HillUnit unit, int from) {
    return IntStream.range(0, TILES)
        .filter(to -> to != from && !HillBoard.isRed(to) && inRange(unit, from, to))
        .toArray();
  }

  private static boolean inRange(HillUnit unit, int from, int to) {
    int distance = distance(from, to);
    if (unit == HillUnit.WIZARD && distance == 2) {
      return (HillBoard.file(from) - HillBoard.file(to)) % 2 == 0
          && (HillBoard.rank(from) - HillBoard.rank(to)) % 2 == 0;
    }
    if (unit == HillUnit.KNIGHT && HillBoard.isOctagon(from) && HillBoard.isOctagon(to)) {
      // Only within a row does each step lead straight toward the hill or away from it.
      return distance == Math.abs(HillBoard.distanceToHill(from) - HillBoard.distanceToHill(to));
    }
    return distance == 1;
  }
}
