package kingmaker.sdk.perfect;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kingmaker.sdk.game.MoveList;
import kingmaker.sdk.game.Rules;
import kingmaker.sdk.game.State;

/**
 * Values every position with one soldier a side by searching forwards, one ply deeper each round.
 * It knows the game through {@link State} alone, and nothing of symmetry.
 */
final class BruteForce {
  private static final int OPEN = -1;
  private static final int OVER = 0;

  final List<State> positions = new ArrayList<>();
  private final int[] plies;

  BruteForce(Rules rules) {
    place(rules, new StringBuilder("...../...../...../...../....."), "KSks");
    int[][] successors = successors();
    plies = new int[positions.size()];
    for (int i = 0; i < positions.size(); i++) {
      plies[i] = successors[i].length == 0 ? OVER : OPEN;
    }
    boolean found = true;
    for (int depth = 1; found; depth++) {
      found = false;
      for (int i = 0; i < positions.size(); i++) {
        if (plies[i] == OPEN && endsWithin(depth, successors[i])) {
          plies[i] = depth;
          found = true;
        }
      }
    }
  }

  Value value(int position) {
    int distance = plies[position];
    return distance == OPEN
        ? Value.DRAW
        : distance % 2 == 1 ? Value.win(distance) : Value.loss(distance);
  }

  /** A win needs one move to a lost position, and a loss needs every move to lead to a won one. */
  private boolean endsWithin(int depth, int[] successors) {
    int fitting = 0;
    for (int next : successors) {
      boolean known = plies[next] != OPEN && plies[next] < depth;
      fitting += known && plies[next] % 2 != depth % 2 ? 1 : 0;
    }
    return depth % 2 == 1 ? fitting > 0 : fitting == successors.length;
  }

  /** Also adds the positions with seat 1 to move, as moves lead to them. */
  private int[][] successors() {
    Map<Long, Integer> numbers = new HashMap<>(1 << 20);
    positions.forEach(state -> numbers.put(state.hash(), numbers.size()));
    List<int[]> all = new ArrayList<>();
    MoveList moves = new MoveList();
    for (int i = 0; i < positions.size(); i++) {
      positions.get(i).generate(moves);
      int[] successors = new int[moves.size()];
      for (int move = 0; move < moves.size(); move++) {
        State next = positions.get(i).playCode(moves.get(move));
        successors[move] = numbers.computeIfAbsent(next.hash(), hash -> add(next));
      }
      all.add(successors);
    }
    return all.toArray(int[][]::new);
  }

  private int add(State state) {
    positions.add(state);
    return positions.size() - 1;
  }

  private void place(Rules rules, StringBuilder board, String pieces) {
    if (pieces.isEmpty()) {
      positions.add(rules.parse(board + " 0 2"));
      return;
    }
    for (int square = 0; square < board.length(); square++) {
      if (board.charAt(square) == '.' && square != board.length() / 2) {
        board.setCharAt(square, pieces.charAt(0));
        place(rules, board, pieces.substring(1));
        board.setCharAt(square, '.');
      }
    }
  }
}
