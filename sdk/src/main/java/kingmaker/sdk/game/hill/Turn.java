package kingmaker.sdk.game.hill;

import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;
import static kingmaker.sdk.game.hill.HillBoard.TILES;

import kingmaker.sdk.game.MoveList;

/**
 * Generates one seat's legal moves in an unfinished game.
 *
 * <p>Moves come out in text order with no sorting, because tiles are numbered in that order and a
 * unit's moves come before its attacks. The exceptions that {@code c1} against {@code c10} could
 * cause never arise: nothing attacks from rank 1, and no unit reaches both rank 1 and rank 10.
 */
final class Turn {
  private final Movement movement;
  private final Armies armies;
  private final int seat;
  private final boolean setup;

  /** The tile that gives check, or {@code NO_TILE}, or {@link Movement#SEVERAL}. */
  private final int checker;

  Turn(Movement movement, Armies armies, int seat, boolean setup) {
    this.movement = movement;
    this.armies = armies;
    this.seat = seat;
    this.setup = setup;
    checker = movement.attacker(armies, armies.king(seat), seat, NO_TILE);
  }

  /** Fills an empty list. It stays empty only if the seat is checkmated. */
  void generate(MoveList moves) {
    if (setup) {
      addPlacements(moves);
      return;
    }
    for (int first = 0; first < TILES; first += Long.SIZE) {
      for (long own = armies.passing(Armies.own(seat), first); own != 0; own &= own - 1) {
        addMovesFrom(first + Long.numberOfTrailingZeros(own), moves);
      }
    }
    if (moves.size() == 0 && checker == NO_TILE) {
      moves.add(MoveCode.PASS);
    }
  }

  boolean allows(int code) {
    MoveList moves = new MoveList();
    int from = MoveCode.from(code);
    if (setup || from == NO_TILE) {
      generate(moves);
    } else if (armies.owner(from) != seat) {
      return false;
    } else if (MoveCode.isAttack(code)) {
      addAttacks(armies.unit(from), from, moves);
    } else {
      addSteps(armies.unit(from), from, moves);
    }
    for (int i = 0; i < moves.size(); i++) {
      if (moves.get(i) == code) {
        return true;
      }
    }
    return false;
  }

  boolean isCheckmate() {
    if (checker == NO_TILE) {
      return false;
    }
    MoveList moves = new MoveList();
    addMovesFrom(armies.king(seat), moves);
    if (moves.size() == 0) {
      generate(moves);
    }
    return moves.size() == 0;
  }

  /** Returns what would give check after a move or an attack, as {@link Movement#attacker} does. */
  int checkerAfter(int from, int to) {
    int king = armies.king(seat);
    boolean kingMoves = from == king && movement.mayStand(HillUnit.KING, to);
    return movement.attacker(armies, kingMoves ? to : king, seat, to);
  }

  /** Returns whether a move enters the red zone opposite the seat's own. */
  boolean entersFarZone(int from, int to) {
    int farZone = (armies.home(seat) + 2) % 4;
    return HillBoard.zone(to) == farZone && HillBoard.zone(from) != farZone;
  }

  private void addPlacements(MoveList moves) {
    int[] home = HillBoard.tilesOf(armies.home(seat));
    int free = armies.freeAmong(home);
    for (HillUnit unit : HillUnit.PLACED) {
      if (armies.hasSpare(seat, unit)) {
        for (int rest = free; rest != 0; rest &= rest - 1) {
          moves.add(MoveCode.place(unit, home[Integer.numberOfTrailingZeros(rest)]));
        }
      }
    }
  }

  private void addMovesFrom(int from, MoveList moves) {
    HillUnit unit = armies.unit(from);
    addSteps(unit, from, moves);
    addAttacks(unit, from, moves);
  }

  /** Attacks cannot be blocked, so a unit other than the king can end a check only by capturing. */
  private void addSteps(HillUnit unit, int from, MoveList moves) {
    boolean king = unit == HillUnit.KING;
    if (king || checker == NO_TILE) {
      int[] steps = movement.steps(unit, from);
      for (int free = armies.freeAmong(steps); free != 0; free &= free - 1) {
        int to = steps[Integer.numberOfTrailingZeros(free)];
        if (!king || checkerAfter(from, to) == NO_TILE) {
          moves.add(MoveCode.step(from, to));
          if (!king && entersFarZone(from, to)) {
            addExchanges(unit, from, to, moves);
          }
        }
      }
    }
  }

  private void addAttacks(HillUnit unit, int from, MoveList moves) {
    boolean king = unit == HillUnit.KING;
    int prey = movement.prey(unit, seat);
    for (int to : movement.strikes(unit, from)) {
      if (armies.passes(prey, to)
          && (king ? checkerAfter(from, to) == NO_TILE : checker == NO_TILE || checker == to)) {
        moves.add(MoveCode.attack(from, to));
      }
    }
  }

  private void addExchanges(HillUnit unit, int from, int to, MoveList moves) {
    for (HillUnit other : HillUnit.PLACED) {
      if (other != unit && armies.hasSpare(seat, other)) {
        moves.add(MoveCode.exchange(from, to, other));
      }
    }
  }
}
