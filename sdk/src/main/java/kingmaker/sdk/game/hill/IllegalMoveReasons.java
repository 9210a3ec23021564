package kingmaker.sdk.game.hill;

import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;
import static kingmaker.sdk.game.hill.HillBoard.name;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kingmaker.sdk.game.internal.Notation;

/** Explains why a move is illegal. The move must be illegal, and the game not over. */
final class IllegalMoveReasons {
  static final String BOARD_EXTENT = "the board runs from a1 to o15, without its 2 by 2 corners";

  private static final String TILE = "([a-z][0-9]{1,2})";
  private static final Pattern SHAPE =
      Pattern.compile("(?:[KDNW]@|" + TILE + "[-x])" + TILE + "(?:=[KDNW])?");

  private final HillState state;
  private final Movement movement;
  private final Armies armies;
  private final Turn turn;
  private final int seat;

  IllegalMoveReasons(HillState state, Movement movement, Armies armies, Turn turn) {
    this.state = state;
    this.movement = movement;
    this.armies = armies;
    this.turn = turn;
    seat = state.seat();
  }

  String to(String move) {
    int code = MoveCode.read(move);
    return code == MoveCode.UNREADABLE ? unreadable(move) : move + " " + reason(code);
  }

  private static String unreadable(String move) {
    Matcher parts = SHAPE.matcher(move);
    if (!parts.matches()) {
      return Notation.quote(move)
          + " is not a move: write D@c1 to place, h2-h3 to move, g7xh8 to attack, h13-h14=W to"
          + " move and exchange, or pass";
    }
    for (int group = 1; group <= 2; group++) {
      String tile = parts.group(group);
      if (tile != null && HillBoard.tile(tile) == NO_TILE) {
        return "%s names %s, which is no tile: %s".formatted(move, tile, BOARD_EXTENT);
      }
    }
    if (move.startsWith("K@")) {
      return move + " places a king: each king starts on its throne";
    }
    return move.endsWith("=K")
        ? move + " asks for a king: a unit may become only a dragon, a knight or a wizard"
        : move + " is no exchange: only a move to a free tile may end in one";
  }

  private String reason(int code) {
    int from = MoveCode.from(code);
    int to = MoveCode.to(code);
    boolean places = from == NO_TILE && code != MoveCode.PASS;
    if (state.inSetup()) {
      return places
          ? placement(MoveCode.newUnit(code), to)
          : "comes too early: in setup each turn places a unit, as in " + state.legalMoves().get(0);
    }
    if (from == NO_TILE) {
      return places
          ? "places a unit: setup is over"
          : "is allowed only with no other legal move, and there is " + state.legalMoves().get(0);
    }
    if (armies.isFree(from)) {
      return "moves nothing: there is no unit on " + name(from);
    }
    if (armies.owner(from) != seat) {
      return "moves a unit of seat %s: it is seat %s's turn".formatted(armies.owner(from), seat);
    }
    if (from == to) {
      return "goes nowhere: the two tiles must differ";
    }
    return MoveCode.isAttack(code) ? attack(from, to) : step(from, to, MoveCode.newUnit(code));
  }

  private String placement(HillUnit unit, int to) {
    if (!armies.hasSpare(seat, unit)) {
      return "places a sixth " + unit.word() + ": an army has five of each kind";
    }
    if (HillBoard.zone(to) != armies.home(seat)) {
      return "is outside seat %s's red zone, which is the one around %s"
          .formatted(seat, name(armies.king(seat)));
    }
    return needsFreeTile(to);
  }

  private String step(int from, int to, HillUnit wanted) {
    HillUnit unit = armies.unit(from);
    if (!armies.isFree(to)) {
      int attack = MoveCode.attack(from, to);
      return needsFreeTile(to)
          + (turn.allows(attack) ? ", so write the attack as " + MoveCode.text(attack) : "");
    }
    if (!Movement.reaches(unit, from, to)) {
      return "is out of reach: a " + unit.word() + " moves " + stepRange(unit);
    }
    if (!movement.mayStand(unit, to)) {
      return "ends on the wrong kind of tile: " + Movement.standingRule(unit, to);
    }
    if (wanted == HillUnit.NONE) {
      return check(from, to);
    }
    if (unit == HillUnit.KING) {
      return "exchanges the king: only a dragon, a knight or a wizard may be exchanged";
    }
    if (!turn.entersFarZone(from, to)) {
      return "is no exchange: a unit must enter the red zone opposite its own from outside";
    }
    if (wanted == unit) {
      return "changes nothing: a " + unit.word() + " must become another kind";
    }
    return armies.hasSpare(seat, wanted)
        ? check(from, to)
        : "asks for a sixth " + wanted.word() + ": an army has at most five of each kind";
  }

  private String attack(int from, int to) {
    HillUnit unit = armies.unit(from);
    HillUnit target = armies.unit(to);
    if (armies.isFree(to)) {
      return "attacks nothing: %s is free, and a move is written with a hyphen".formatted(name(to));
    }
    if (armies.owner(to) == seat) {
      return "attacks the seat's own " + target.word() + ": only enemy units may be attacked";
    }
    if (target == HillUnit.KING) {
      return "attacks a king: a king is checkmated, never captured";
    }
    if (!unit.mayAttack(target)) {
      return "has the wrong target: a %s may not attack a %s".formatted(unit.word(), target.word());
    }
    if (!movement.hits(unit, from, to)) {
      return "is out of reach: a " + unit.word() + " attacks " + attackRange(unit);
    }
    if (HillBoard.isRed(from) || HillBoard.isRed(to)) {
      return "touches a red zone on %s: nothing attacks from one or into one"
          .formatted(name(HillBoard.isRed(from) ? from : to));
    }
    return check(from, to);
  }

  private String check(int from, int to) {
    int checker = turn.checkerAfter(from, to);
    return "leaves the king in check from "
        + (checker == Movement.SEVERAL ? "more than one unit" : describe(checker));
  }

  private String needsFreeTile(int tile) {
    return "needs a free tile: " + describe(tile) + " is in the way";
  }

  private String describe(int tile) {
    return "seat %s's %s on %s".formatted(armies.owner(tile), armies.unit(tile).word(), name(tile));
  }

  private static String stepRange(HillUnit unit) {
    return switch (unit) {
      case DRAGON -> "one tile, or two in a straight line over a tile that exists";
      case KNIGHT -> "one tile, or from an octagon to another of its row";
      default -> "one tile";
    };
  }

  private String attackRange(HillUnit unit) {
    if (unit == HillUnit.KNIGHT) {
      return movement.knightsAttackAlongRows()
          ? "adjacent tiles, or from an octagon the others of its row"
          : "adjacent tiles only, since knight_row_attacks is off";
    }
    return unit == HillUnit.WIZARD ? "one or two tiles away in a straight line" : "adjacent tiles";
  }
}
