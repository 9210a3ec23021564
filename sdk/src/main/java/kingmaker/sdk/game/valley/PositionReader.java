package kingmaker.sdk.game.valley;

import static kingmaker.sdk.game.valley.ValleyState.has;

import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.RulesException;
import kingmaker.sdk.game.internal.Notation;

/** Reads one position, and refuses any whose pieces no game of the variant could have. */
final class PositionReader {
  private final Rules rules;
  private final ValleyState start;
  private final Layout layout;
  private final long[] kings = new long[2];
  private final long[] soldiers = new long[2];
  private long obstacles;

  PositionReader(Rules rules) {
    this.rules = rules;
    start = (ValleyState) rules.start();
    layout = Layout.of(rules.variant());
  }

  ValleyState read(String position) {
    String meaning =
        layout.hasTowers()
            ? "board, seat to move, plies played, tokens and barred move, in moon"
            : "board, seat to move and plies played, in " + rules.variant();
    String[] fields = Notation.fields(position, meaning, start.position());
    readBoard(fields[0]);
    checkObstacles();
    int[] tokens = layout.hasTowers() ? readTokens(fields[3]) : new int[2];
    return new ValleyState(
        layout,
        rules.option(KingsValley.TRAPPED_KING_LOSES),
        side(0, tokens[0]),
        side(1, tokens[1]),
        obstacles,
        layout.hasTowers() ? readBarred(fields[4]) : ValleyState.NO_MOVE,
        Notation.number(fields[1], "the seat to move", 1),
        Notation.number(fields[2], "the count of plies", Notation.MAX_PLY),
        false);
  }

  private void readBoard(String board) {
    String[] rows = board.split("/", -1);
    if (rows.length != layout.size) {
      throw new RulesException(
          "the %s board has %s ranks, not %s".formatted(rules.variant(), layout.size, rows.length));
    }
    for (int rank = 0; rank < layout.size; rank++) {
      int[] letters = rows[layout.size - 1 - rank].codePoints().toArray();
      if (letters.length != layout.size) {
        throw new RulesException(
            "rank %s must have %s squares, not %s"
                .formatted(rank + 1, layout.size, letters.length));
      }
      for (int file = 0; file < layout.size; file++) {
        put(letters[file], layout.square(file, rank));
      }
    }
  }

  private void put(int letter, int square) {
    long bit = 1L << square;
    switch (letter) {
      case 'K' -> kings[0] |= bit;
      case 'k' -> kings[1] |= bit;
      case 'S' -> soldiers[0] |= bit;
      case 's' -> soldiers[1] |= bit;
      case '#' -> obstacles |= bit;
      case '.' -> {}
      default ->
          throw new RulesException(
              "\"%s\" on %s is no piece: use K, S, k, s, # or a dot"
                  .formatted(Character.toString(letter), layout.name(square)));
    }
    if (square == layout.valley && "Kk.".indexOf(letter) < 0) {
      throw new RulesException(
          "only a king may stand on the valley, %s".formatted(layout.name(square)));
    }
  }

  private void checkObstacles() {
    int count = Long.bitCount(obstacles);
    if (layout.hasTowers() && count != Long.bitCount(layout.obstacles)) {
      throw new RulesException("moon has four towers, not %s".formatted(count));
    }
    if (!layout.hasTowers() && obstacles != layout.obstacles) {
      throw new RulesException(
          layout.obstacles == 0
              ? "classic has no pillars or towers"
              : "labyrinth has its pillars on b3, b5, f3 and f5, and nowhere else");
    }
  }

  private long side(int seat, int tokens) {
    if (Long.bitCount(kings[seat]) != 1) {
      throw new RulesException(
          "seat %s must have one king, not %s".formatted(seat, Long.bitCount(kings[seat])));
    }
    int count = Long.bitCount(soldiers[seat]);
    int army = Long.bitCount(start.soldiers(seat));
    if (count != army) {
      throw new RulesException(
          "seat %s must have %s soldiers, not %s".formatted(seat, army, count));
    }
    return Side.of(Long.numberOfTrailingZeros(kings[seat]), soldiers[seat], tokens);
  }

  private int[] readTokens(String field) {
    String[] counts = field.split(",", -1);
    if (counts.length != 2) {
      throw new RulesException(
          "the tokens are two counts, as in 2,3, not %s".formatted(Notation.quote(field)));
    }
    return new int[] {
      Notation.number(counts[0], "seat 0's tokens", layout.tokens),
      Notation.number(counts[1], "seat 1's tokens", layout.tokens)
    };
  }

  private int readBarred(String field) {
    if (field.equals("-")) {
      return ValleyState.NO_MOVE;
    }
    int code = layout.readMove(field);
    if (code != ValleyState.NO_MOVE) {
      int from = layout.squareAt(field, 0);
      long taken = kings[0] | kings[1] | soldiers[0] | soldiers[1] | obstacles;
      long steps = layout.orthogonalNeighbours(from) & ~(taken | 1L << layout.valley);
      if (has(obstacles, from) && has(steps, layout.squareAt(field, 3))) {
        return code;
      }
    }
    throw new RulesException(
        "the barred move must be - or a tower's step to a free square, not %s"
            .formatted(Notation.quote(field)));
  }
}
