package kingmaker.sdk.game.valley;

import static kingmaker.sdk.game.valley.ValleyState.has;

import java.util.Locale;
import kingmaker.sdk.game.internal.Notation;

/** Explains why a move is illegal. The move must be illegal, and the game not over. */
final class IllegalMoveReasons {
  private IllegalMoveReasons() {}

  static String to(String move, ValleyState state, Layout layout) {
    int code = layout.readMove(move);
    if (code == ValleyState.NO_MOVE) {
      return unreadable(move, layout);
    }
    int from = state.from(code);
    int to = state.to(code);
    String reason =
        switch (state.pieceAt(from)) {
          case NONE -> "moves nothing: there is no piece on " + state.name(from);
          case PILLAR -> "moves a pillar: pillars are fixed";
          case TOWER -> towerMove(from, to, state, layout);
          case KING, SOLDIER -> slide(from, to, state, layout);
        };
    return move + " " + reason;
  }

  private static String unreadable(String move, Layout layout) {
    if (move.equals("pass")) {
      return "pass is not allowed: nobody passes in King's Valley";
    }
    if (move.matches("[a-z][0-9]{1,2}-[a-z][0-9]{1,2}")) {
      String last = layout.name(layout.tiles.size() - 1);
      return move + " names a square that is not on the board, which runs from a1 to " + last;
    }
    return Notation.quote(move)
        + " is not a move: write two squares in lower case with a hyphen between, as in a1-d4";
  }

  private static String towerMove(int from, int to, ValleyState state, Layout layout) {
    if (state.tokens(state.seat()) == 0) {
      return "moves a tower: that costs a token, and seat " + state.seat() + " has none left";
    }
    if (!has(layout.orthogonalNeighbours(from), to)) {
      return "is no tower move: a tower moves one square along a rank or a file";
    }
    if (has(state.occupied(), to)) {
      return blockedAt(to, state);
    }
    return to == state.valley()
        ? "puts a tower on the valley: only a king may stop on the valley"
        : "undoes the last move: a tower may not be put straight back";
  }

  private static String slide(int from, int to, ValleyState state, Layout layout) {
    if (state.owner(from) != state.seat()) {
      return "moves a piece of seat %s: it is seat %s's turn"
          .formatted(state.owner(from), state.seat());
    }
    if (state.ply() == 0 && state.pieceAt(from) == ValleyPiece.KING) {
      return "moves the king: the first move of the game must be a soldier's";
    }
    if (from == to) {
      return "goes nowhere: a piece must leave its square";
    }
    long ray = layout.rayThrough(from, to);
    if (ray == 0) {
      return "is not straight: a piece slides along a rank, a file or a diagonal";
    }
    long path = ray & (to > from ? (2L << to) - 1 : -1L << to);
    long blockers = path & state.occupied();
    if (blockers != 0) {
      long first = to > from ? blockers : Long.highestOneBit(blockers);
      return blockedAt(Long.numberOfTrailingZeros(first), state);
    }
    int stop = Long.numberOfTrailingZeros(state.stops(from) & ray);
    if (state.pieceAt(from) == ValleyPiece.SOLDIER && stop == state.valley()) {
      return (to == stop ? "leaves a soldier on " : "starts a slide that leaves a soldier on ")
          + state.name(stop)
          + ": only a king may stop on the valley";
    }
    return "stops early: a piece slides as far as it can, to " + state.name(stop);
  }

  private static String blockedAt(int square, ValleyState state) {
    return "is blocked by the %s on %s: nothing is captured or jumped over"
        .formatted(state.pieceAt(square).name().toLowerCase(Locale.ROOT), state.name(square));
  }
}
