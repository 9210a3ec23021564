package kingmaker.samples;

import static kingmaker.sdk.game.hill.HillBoard.HILL;
import static kingmaker.sdk.game.hill.HillBoard.TILES;

import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.State;
import kingmaker.sdk.game.hill.HillBoard;
import kingmaker.sdk.game.hill.HillState;
import kingmaker.sdk.game.hill.HillUnit;

/**
 * King of the Hill: keep units, bring them and the king to the centre, and guard the hill against
 * the other kings. A seat's score is its strength less the mean strength of the others.
 *
 * <p>The dangers matter most with three or four seats, where a search seldom reaches every seat's
 * next move and so would not see the later seats' attacks.
 */
final class HillEvaluation implements Evaluation {
  private static final int STILL_IN = 500;
  private static final int WINS_NEXT_MOVE = 5_000;

  /** For a king whose way to the hill is unguarded, divided by its distance. */
  private static final int OPEN_HILL = 200;

  /** For a king that steps onto the hill unless another seat stops it. */
  private static final int HILL_THREAT = 600;

  private static final int ATTACKED_WITH_TIME_TO_FLEE = 10;
  private static final int ATTACKED = 90;
  private static final int IN_CHECK = 30;

  /** An enemy is a danger to a king within this distance, and more so with each step closer. */
  private static final int KING_DANGER_RANGE = 4;

  private static final int KING_DANGER_STEP = 8;

  /**
   * Careful bots would face each other until the move limit. After this many rounds, setup
   * included, each step of a king toward the hill gains a point a round.
   */
  private static final int PATIENT_ROUNDS = 50;

  private static final int MAX_IMPATIENCE = 100;

  private final int[] strengths = new int[4];

  @Override
  public boolean isRoutine(State state) {
    return ((HillState) state).inSetup();
  }

  @Override
  public int faceValue(State state, int seat) {
    return compare((HillState) state, seat, /* withDangers= */ false);
  }

  @Override
  public int score(State state, int seat) {
    return compare((HillState) state, seat, /* withDangers= */ true);
  }

  private int compare(HillState state, int seat, boolean withDangers) {
    if (state.isOut(seat)) {
      return -Scores.WIN;
    }
    int impatience =
        Math.min(MAX_IMPATIENCE, Math.max(0, state.ply() / state.players() - PATIENT_ROUNDS));
    for (int each = 0; each < state.players(); each++) {
      strengths[each] =
          state.isOut(each)
              ? 0
              : STILL_IN
                  + hillChances(state, each, withDangers)
                  - impatience * state.kingDistanceToHill(each);
    }
    for (int tile = 0; tile < TILES; tile++) {
      int owner = state.owner(tile);
      if (owner != Board.NOBODY) {
        strengths[owner] += HillTables.worth(state.unitAt(tile), tile);
        if (withDangers && !HillBoard.isRed(tile)) {
          chargeAttacks(state, tile, owner);
          chargeKingsNearby(state, tile, owner);
        }
      }
    }
    int others = 0;
    for (int each = 0; each < state.players(); each++) {
      others += each == seat ? 0 : strengths[each];
    }
    return strengths[seat] - others / (state.players() - 1);
  }

  private static int hillChances(HillState state, int seat, boolean withDangers) {
    if (state.owner(HILL) == seat || state.wouldBeInCheck(seat, HILL)) {
      return 0;
    }
    int distance = state.kingDistanceToHill(seat);
    if (distance == 1 && state.seat() == seat) {
      return WINS_NEXT_MOVE;
    }
    return OPEN_HILL / distance + (distance == 1 && withDangers ? HILL_THREAT : 0);
  }

  /** Weakens the seats whose units the unit on a tile could attack. */
  private void chargeAttacks(HillState state, int tile, int owner) {
    HillUnit unit = state.unitAt(tile);
    for (int target : HillTables.targets(unit, tile)) {
      int victim = state.owner(target);
      if (victim == Board.NOBODY || victim == owner || !unit.mayAttack(state.unitAt(target))) {
        continue;
      }
      if (target == state.king(victim)) {
        strengths[victim] -= IN_CHECK;
      } else {
        boolean canFlee = pliesUntilTurn(state, victim) < pliesUntilTurn(state, owner);
        strengths[victim] -= canFlee ? ATTACKED_WITH_TIME_TO_FLEE : ATTACKED;
      }
    }
  }

  /** Weakens the seats whose kings are out in the open near the unit on a tile. */
  private void chargeKingsNearby(HillState state, int tile, int owner) {
    for (int seat = 0; seat < state.players(); seat++) {
      int king = state.king(seat);
      if (seat != owner && king != HillBoard.NO_TILE && !HillBoard.isRed(king)) {
        int closeness = KING_DANGER_RANGE - HillTables.distance(tile, king);
        strengths[seat] -= KING_DANGER_STEP * Math.max(0, closeness);
      }
    }
  }

  private static int pliesUntilTurn(HillState state, int seat) {
    return Math.floorMod(seat - state.seat(), state.players());
  }
}
