package kingmaker.sdk.game.hill;

import static kingmaker.sdk.game.hill.HillBoard.NO_TILE;
import static kingmaker.sdk.game.internal.Notation.quote;

import kingmaker.sdk.game.Board;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.internal.Notation;

/** Reads the notation of positions. */
final class PositionReader {
  private static final String EXAMPLE = "Kh4,Dg5,Nc3/Kh12,Wh10 0 62 play";

  private final Movement movement;
  private final Armies armies;
  private final boolean setup;

  private PositionReader(Movement movement, Armies armies, boolean setup) {
    this.movement = movement;
    this.armies = armies;
    this.setup = setup;
  }

  /** Reads a position, whose units may come in any order. */
  static HillState read(Rules rules, String position) {
    String[] fields =
        Notation.fields(position, "armies, seat to move, plies played, and setup or play", EXAMPLE);
    String[] texts = fields[0].split("/", -1);
    int players = rules.withPlayers(texts.length).players();
    int seat = Notation.number(fields[1], "the seat to move", players - 1);
    int ply = Notation.number(fields[2], "the count of plies", Notation.MAX_PLY);
    boolean setup = fields[3].equals("setup");
    if (!setup && !fields[3].equals("play")) {
      throw new RulesException("the last field must be setup or play, not " + quote(fields[3]));
    }
    PositionReader reader = new PositionReader(Movement.of(rules), new Armies(players), setup);
    for (int owner = 0; owner < players; owner++) {
      reader.readArmy(owner, texts[owner]);
    }
    reader.checkTurn(seat);
    return new HillState(reader.movement, reader.armies, seat, ply, setup, false);
  }

  private void readArmy(int seat, String text) {
    if (text.equals("-")) {
      return;
    }
    for (String unit : text.isEmpty() ? new String[0] : text.split(",", -1)) {
      readUnit(seat, unit);
    }
    if (armies.isOut(seat)) {
      throw new RulesException(
          "seat %s's army has no king: write - for a seat that is out".formatted(seat));
    }
  }

  private void readUnit(int seat, String text) {
    HillUnit unit = text.length() < 2 ? HillUnit.NONE : HillUnit.ofLetter(text.charAt(0));
    if (unit == HillUnit.NONE) {
      throw new RulesException(
          "%s in seat %s's army is no unit: write K, D, N or W and a tile, as in Dg5"
              .formatted(quote(text), seat));
    }
    int tile = HillBoard.tile(text.substring(1));
    if (tile == NO_TILE) {
      throw new RulesException(
          "there is no tile %s for seat %s's %s: %s"
              .formatted(
                  quote(text.substring(1)), seat, unit.word(), IllegalMoveReasons.BOARD_EXTENT));
    }
    if (!armies.isFree(tile)) {
      throw new RulesException("two units stand on " + HillBoard.name(tile));
    }
    if (unit == HillUnit.KING ? !armies.isOut(seat) : !armies.hasSpare(seat, unit)) {
      throw new RulesException(
          "seat %s has more than %s"
              .formatted(seat, unit == HillUnit.KING ? "one king" : "five " + unit.word() + "s"));
    }
    checkPlace(seat, unit, tile);
    armies.put(tile, seat, unit);
  }

  private void checkPlace(int seat, HillUnit unit, int tile) {
    int throne = HillBoard.throne(armies.home(seat));
    String rule;
    if (!movement.mayStand(unit, tile)) {
      rule = Movement.standingRule(unit, tile);
    } else if (setup && unit == HillUnit.KING && tile != throne) {
      rule = "in setup it must be on its throne, " + HillBoard.name(throne);
    } else if (setup && HillBoard.zone(tile) != armies.home(seat)) {
      rule = "in setup it must be in its own red zone";
    } else {
      return;
    }
    throw new RulesException(
        "seat %s's %s is on %s: %s".formatted(seat, unit.word(), HillBoard.name(tile), rule));
  }

  private void checkTurn(int seat) {
    if (armies.isOut(seat)) {
      throw new RulesException("seat %s is to move, but it is out".formatted(seat));
    }
    if (setup && !armies.canPlace(seat)) {
      throw new RulesException(
          "seat %s is to move in setup, but has placed all its units".formatted(seat));
    }
    if (armies.winner() == Board.NOBODY && new Turn(movement, armies, seat, setup).isCheckmate()) {
      throw new RulesException(
          "seat %s is to move, but it is checkmated and so already out: write its army as -"
              .formatted(seat));
    }
  }
}
